// Aborting a once() removes its listener at once and rejects in a microtask.
// rule: events-once-promise
// features: promise next-tick events abort
const { EventEmitter, once } = require('node:events');

const bell = new EventEmitter();
const controller = new AbortController();
once(bell, 'ring', { signal: controller.signal }).catch((error) => console.log(error.name));
controller.abort();
console.log('heard', bell.emit('ring'));
process.nextTick(() => console.log('tick'));
