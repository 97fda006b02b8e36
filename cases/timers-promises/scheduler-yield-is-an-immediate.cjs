// scheduler.yield() resumes in the check phase, in its place among the immediates.
// rule: timers-promises-share-queues
// features: promise microtask immediate timers-promises
const { scheduler } = require('node:timers/promises');

setImmediate(() => console.log('earlier'));
scheduler.yield().then(() => console.log('yielded'));
setImmediate(() => console.log('later'));
queueMicrotask(() => console.log('microtask'));
