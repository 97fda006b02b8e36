// readFile of a missing file ends with its open trip, which can be as early as the first poll.
// rule: fs-trip-count
// features: microtask immediate date fs
const fs = require('node:fs');

fs.readFile('absent', (error) => console.log(error.code));
setImmediate(() => console.log('iteration 1'));
queueMicrotask(() => console.log('microtask'));
const end = Date.now() + 10;
while (Date.now() < end);
