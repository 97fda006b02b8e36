// Two loops that await promise immediates alternate, one step each in every iteration.
// rule: timers-promises-share-queues
// features: promise immediate timers-promises
const timers = require('node:timers/promises');

async function walk(name) {
  for (const step of [1, 2, 3]) console.log(name, await timers.setImmediate(step));
}
walk('left');
walk('right');
