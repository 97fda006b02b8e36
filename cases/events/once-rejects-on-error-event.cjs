// An error event rejects a waiting once(), and the awaited event no longer matters.
// rule: events-once-promise
// features: promise events
const { EventEmitter, once } = require('node:events');

const job = new EventEmitter();
once(job, 'done').then(
  () => console.log('done'),
  (error) => console.log('rejected', error.message),
);
job.emit('error', new Error('failed'));
console.log('still listening', job.emit('done'));
