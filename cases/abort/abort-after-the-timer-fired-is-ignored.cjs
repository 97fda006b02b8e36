// An abort after a promise timer has fired comes too late, even from the very next immediate.
// rule: timers-promises-abort
// features: promise immediate timers-promises abort
const timers = require('node:timers/promises');

const controller = new AbortController();
timers.setImmediate('fulfilled', { signal: controller.signal }).then(console.log, console.log);
setImmediate(() => {
  controller.abort();
  console.log('aborted');
});
