// An error event ends an events.on loop only after the events buffered before it.
// rule: events-on-iterator
// features: promise events async-iteration
const { EventEmitter, on } = require('node:events');

const job = new EventEmitter();
(async () => {
  try {
    for await (const [step] of on(job, 'step')) console.log('step', step);
  } catch (error) {
    console.log('caught', error.message);
  }
})();
job.emit('step', 1);
job.emit('step', 2);
job.emit('error', new Error('failed'));
job.emit('step', 3);
