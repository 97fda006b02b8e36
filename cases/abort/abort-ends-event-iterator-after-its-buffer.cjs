// An aborted events.on loop first gets the events that it had buffered.
// rule: events-on-iterator
// features: promise events async-iteration abort
const { EventEmitter, on } = require('node:events');

const job = new EventEmitter();
const controller = new AbortController();
async function consume() {
  for await (const [step] of on(job, 'step', { signal: controller.signal })) console.log(step);
}
consume().catch((error) => console.log(error.name));
job.emit('step', 'one');
job.emit('step', 'two');
controller.abort();
job.emit('step', 'three');
