// Microtasks left over by an exception share a drain with a stat's promise, and show how many hops
// it takes.
// rule: fs-promise-hops
// features: promise next-tick timeout process-events date fs-promises
const { stat } = require('node:fs/promises');

process.on('uncaughtException', () => {});
async function countHops() {
  for (let hop = 1; hop <= 5; hop++) {
    await null;
    console.log('hop', hop);
  }
}
setTimeout(() => {
  stat(__filename).then(() => console.log('stat'));
  const end = Date.now() + 10;
  while (Date.now() < end);
  process.nextTick(() => {
    countHops();
    throw new Error('abandons the drain');
  });
}, 1);
