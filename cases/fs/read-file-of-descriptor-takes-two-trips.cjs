// Given a descriptor, readFile neither opens nor closes, which leaves two trips.
// rule: fs-trip-count
// features: immediate fs
const fs = require('node:fs');

const fd = fs.openSync(__filename, 'r');
fs.readFile(fd, () => console.log('read'));
setImmediate(() => {
  console.log('iteration 1');
  setImmediate(() => console.log('iteration 2'));
});
