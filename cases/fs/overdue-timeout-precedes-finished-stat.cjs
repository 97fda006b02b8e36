// The first timer pass comes before the first poll, however long ago a stat finished.
// rule: pool-callback-in-poll
// features: timeout date fs
const fs = require('node:fs');

fs.stat(__filename, () => console.log('stat'));
setTimeout(() => console.log('timeout'), 1);
const end = Date.now() + 10;
while (Date.now() < end);
