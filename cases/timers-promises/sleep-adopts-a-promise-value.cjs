// A sleep whose value is a promise waits for that promise as well.
// rule: timers-promises-share-queues
// features: promise timeout timers-promises
const { setTimeout: sleep } = require('node:timers/promises');

let release;
sleep(1, new Promise((resolve) => (release = resolve))).then(console.log);
setTimeout(() => {
  console.log('later timeout');
  release('value');
}, 1);
