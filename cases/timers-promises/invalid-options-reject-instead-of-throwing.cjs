// A promise timeout reports bad options through its promise, in the first microtask.
// rule: timers-promises-share-queues
// features: promise microtask timeout timer-ref timers-promises
const { setTimeout: sleep } = require('node:timers/promises');

sleep(1, null, { ref: 'yes' }).catch((error) => console.log(error.code));
queueMicrotask(() => console.log('microtask'));
console.log('returned');
