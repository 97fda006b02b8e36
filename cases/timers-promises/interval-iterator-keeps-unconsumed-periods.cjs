// A period that passes while nobody waits is yielded later without the loop.
// rule: timers-promises-interval
// features: promise timeout interval immediate timers-promises
const { setInterval: every, setTimeout: sleep } = require('node:timers/promises');

(async () => {
  const periods = every(20, 'period');
  await periods.next();
  await sleep(20);
  setImmediate(() => console.log('immediate'));
  console.log('kept', (await periods.next()).value);
  await periods.return();
})();
