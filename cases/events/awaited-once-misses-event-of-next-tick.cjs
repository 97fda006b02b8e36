// Events from two ticks in a row are too close for awaited once() calls, as microtasks wait for
// both.
// rule: events-once-promise
// features: promise next-tick immediate events
const { EventEmitter, once } = require('node:events');

const job = new EventEmitter();
(async () => {
  for (;;) console.log('saw', ...(await once(job, 'step')));
})();
process.nextTick(() => job.emit('step', 'first tick'));
process.nextTick(() => job.emit('step', 'second tick'));
setImmediate(() => job.emit('step', 'first immediate'));
setImmediate(() => job.emit('step', 'second immediate'));
