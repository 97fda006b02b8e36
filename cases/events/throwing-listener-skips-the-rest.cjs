// An exception from a listener comes out of emit, and the later listeners do not run.
// rule: emit-is-synchronous
// features: next-tick events
const { EventEmitter } = require('node:events');

const bell = new EventEmitter();
bell.on('ring', () => {
  process.nextTick(() => console.log('tick'));
  throw new Error('cracked');
});
bell.on('ring', () => console.log('second listener'));
try {
  bell.emit('ring');
} catch (error) {
  console.log('caught', error.message);
}
