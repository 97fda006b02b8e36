// A once listener that emits its own event is not entered again.
// rule: emit-is-synchronous
// features: events
const { EventEmitter } = require('node:events');

const bell = new EventEmitter();
bell.once('ring', () => {
  console.log('listener');
  console.log('heard again', bell.emit('ring'));
});
bell.emit('ring');
