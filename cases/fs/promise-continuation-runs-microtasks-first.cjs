// The continuation of an fs promise is a microtask, so its promise jobs precede its ticks.
// rule: tick-from-microtask-waits
// features: promise next-tick fs-promises
const { stat } = require('node:fs/promises');

stat(__filename).then(() => {
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
});
