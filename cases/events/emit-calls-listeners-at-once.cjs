// emit runs its listeners in the order of their adding before it returns, with no drain between
// them.
// rule: emit-is-synchronous
// features: microtask next-tick events
const { EventEmitter } = require('node:events');

const bell = new EventEmitter();
bell.on('ring', () => {
  console.log('first');
  process.nextTick(() => console.log('tick'));
  queueMicrotask(() => console.log('microtask'));
});
bell.on('ring', () => console.log('second'));
bell.emit('ring');
console.log('returned');
