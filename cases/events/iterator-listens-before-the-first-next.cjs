// events.on listens from the call on, so an event emitted before iteration starts is not lost.
// rule: events-on-iterator
// features: promise microtask immediate events
const { EventEmitter, on } = require('node:events');

const job = new EventEmitter();
const steps = on(job, 'step');
job.emit('step', 'early');
setImmediate(() => {
  steps.next().then(({ value }) => console.log(value[0]));
  queueMicrotask(() => console.log('microtask'));
});
