// A job submitted in the drain after a pool callback also misses the batch that is being delivered.
// rule: pool-batch-is-detached
// features: next-tick immediate date crypto
const { randomBytes } = require('node:crypto');

randomBytes(4, () => {
  process.nextTick(() => {
    randomBytes(4, () => console.log('second job'));
    const end = Date.now() + 10;
    while (Date.now() < end);
  });
  setImmediate(() => console.log('immediate'));
});
