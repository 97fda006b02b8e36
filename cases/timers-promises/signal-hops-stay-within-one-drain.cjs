// The extra hops of a promise immediate with a signal do not let the next immediate pass.
// rule: timers-promises-signal-hops
// features: promise immediate timers-promises abort
const timers = require('node:timers/promises');

const { signal } = new AbortController();
timers.setImmediate('with signal', { signal }).then(console.log);
timers.setImmediate('without signal').then(console.log);
