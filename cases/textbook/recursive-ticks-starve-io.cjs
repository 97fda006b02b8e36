// Five thousand nested ticks all run before the callback of a stat that was started first.
// rule: tick-queue-drains-fully
// features: next-tick date fs
const fs = require('node:fs');

fs.stat(__filename, () => console.log('stat'));
const end = Date.now() + 5;
while (Date.now() < end);
function recurse(left) {
  if (left > 0) process.nextTick(recurse, left - 1);
  else console.log('last tick');
}
recurse(5000);
