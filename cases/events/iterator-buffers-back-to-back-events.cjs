// events.on keeps events that come faster than the loop body runs.
// rule: events-on-iterator
// features: promise immediate events async-iteration
const { EventEmitter, on } = require('node:events');

const job = new EventEmitter();
(async () => {
  for await (const [step] of on(job, 'step')) console.log('step', step);
})();
for (const step of [1, 2, 3]) job.emit('step', step);
console.log('emitted');
setImmediate(() => console.log('immediate'));
