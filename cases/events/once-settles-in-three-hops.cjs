// once() is an async function that returns a promise, so an event emitted at once reaches it in hop
// 3.
// rule: events-once-promise
// features: promise events
const { EventEmitter, once } = require('node:events');

const bell = new EventEmitter();
once(bell, 'ring').then(() => console.log('once'));
bell.emit('ring');
Promise.resolve()
  .then(() => console.log('hop 1'))
  .then(() => console.log('hop 2'))
  .then(() => console.log('hop 3'));
