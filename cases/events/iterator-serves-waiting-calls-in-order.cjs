// Two next() calls waiting on events.on get the events in turn, and return() ends a third.
// rule: events-on-iterator
// features: promise events
const { EventEmitter, on } = require('node:events');

const job = new EventEmitter();
const steps = on(job, 'step');
for (const caller of ['a', 'b', 'c']) {
  steps.next().then(({ value, done }) => console.log(caller, done ? 'done' : value[0]));
}
job.emit('step', 1);
job.emit('step', 2);
steps.return();
console.log('listeners', job.listenerCount('step'));
