// A sleep counts from its call and not from its await, so one that has ended resumes in a
// microtask.
// rule: timers-promises-share-queues
// features: promise next-tick timeout immediate timers-promises
const { setTimeout: sleep } = require('node:timers/promises');

(async () => {
  const early = sleep(5);
  await sleep(5);
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  await early;
  console.log('resumed');
})();
