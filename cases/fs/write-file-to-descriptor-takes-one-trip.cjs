// Given a descriptor, writeFile only writes, and can call back in the first poll.
// rule: fs-trip-count
// features: next-tick immediate fs
const fs = require('node:fs');

const fd = fs.openSync('note', 'w');
fs.writeFile(fd, 'text', () => console.log('written'));
setImmediate(() => console.log('iteration 1'));
process.nextTick(() => console.log('tick'));
