// A tick queued by one listener waits for the other listeners and for the emitter's caller.
// rule: drain-after-each-callback
// features: next-tick immediate events
const { EventEmitter } = require('node:events');

const bell = new EventEmitter();
bell.on('ring', () => process.nextTick(() => console.log('tick')));
bell.on('ring', () => console.log('second listener'));
setImmediate(() => {
  bell.emit('ring');
  console.log('emit returned');
});
