// Blocking the main script gains readFile one trip at most: a timeout and an immediate still come
// first.
// rule: fs-trip-count
// features: next-tick timeout immediate date fs
const fs = require('node:fs');

fs.readFile(__filename, 'utf8', (error) => console.log('read', error));
setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timeout'), 0);
const end = Date.now() + 30;
while (Date.now() < end);
process.nextTick(() => console.log('tick'));
