// stat needs one pool trip: started in a check phase, it can precede the very next immediate.
// rule: fs-trip-count
// features: next-tick immediate date fs
const fs = require('node:fs');

setImmediate(() => {
  fs.stat(__filename, () => console.log('stat'));
  setImmediate(() => console.log('next iteration'));
  process.nextTick(() => console.log('tick'));
  const end = Date.now() + 10;
  while (Date.now() < end);
});
