// An abort that comes after the event, but before the caller resumes, does not reject once().
// rule: events-once-promise
// features: promise events abort
const { EventEmitter, once } = require('node:events');

const bell = new EventEmitter();
const controller = new AbortController();
once(bell, 'ring', { signal: controller.signal }).then(
  () => console.log('fulfilled'),
  () => console.log('rejected'),
);
bell.emit('ring');
controller.abort();
console.log('aborted');
