// An fs callback is followed by its ticks, then its promise jobs, then its immediates.
// rule: drain-after-each-callback
// features: promise next-tick immediate fs
const fs = require('node:fs');

fs.readFile(__filename, () => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
