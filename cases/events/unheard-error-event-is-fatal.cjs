// An error event with no listener is thrown at once, and ends the process before a queued tick.
// rule: emitter-error-event
// features: next-tick process-events events
const { EventEmitter } = require('node:events');

process.on('exit', (code) => console.log('exit', code));
process.nextTick(() => console.log('tick'));
new EventEmitter().emit('error', new Error('unheard'));
console.log('returned');
