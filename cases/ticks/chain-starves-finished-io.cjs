// A file operation that had time to finish still waits for a chain of ticks.
// rule: tick-queue-drains-fully
// features: next-tick date fs
const fs = require('node:fs');

let remaining = 200;
fs.stat(__filename, () => console.log('stat with ticks remaining:', remaining));
process.nextTick(function countDown() {
  if (remaining === 100) for (const end = Date.now() + 10; Date.now() < end; );
  if (--remaining > 0) process.nextTick(countDown);
});
