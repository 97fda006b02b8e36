// Given a signal that is already aborted, a promise timeout returns a rejected promise and sets no
// timer.
// rule: timers-promises-abort
// features: promise microtask timeout immediate timer-ref timers-promises abort
const { setTimeout: sleep } = require('node:timers/promises');

sleep(1, null, { signal: AbortSignal.abort() }).catch((error) => console.log(error.name));
queueMicrotask(() => console.log('microtask'));
setImmediate(() => console.log('unreferenced immediate')).unref();
console.log('returned');
