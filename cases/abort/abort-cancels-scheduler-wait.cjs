// scheduler.wait honours a signal, and rejects before the loop starts when it is aborted by a tick.
// rule: timers-promises-abort
// features: promise next-tick immediate timers-promises abort
const { scheduler } = require('node:timers/promises');

const controller = new AbortController();
setImmediate(() => console.log('immediate'));
scheduler.wait(1, { signal: controller.signal }).then(
  () => console.log('waited'),
  (error) => console.log(error.name),
);
process.nextTick(() => controller.abort());
