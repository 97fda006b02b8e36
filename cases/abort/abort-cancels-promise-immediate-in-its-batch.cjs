// A promise immediate can be aborted by the immediate just ahead of it, and rejects before the next
// one.
// rule: timers-promises-abort
// features: promise immediate timers-promises abort
const timers = require('node:timers/promises');

const controller = new AbortController();
setImmediate(() => controller.abort());
timers.setImmediate('fulfilled', { signal: controller.signal }).then(console.log, (error) => {
  console.log(error.name);
});
setImmediate(() => console.log('next immediate'));
