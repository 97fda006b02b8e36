// A busy task that calls scheduler.yield() lets an overdue timeout in between two slices.
// rule: timers-promises-share-queues
// features: promise timeout timers-promises date
const { scheduler } = require('node:timers/promises');

(async () => {
  await scheduler.yield();
  setTimeout(() => console.log('timeout'), 1);
  const end = Date.now() + 5;
  while (Date.now() < end);
  console.log('slice 1');
  await scheduler.yield();
  console.log('slice 2');
})();
