// Inside a readFile callback, an immediate always precedes a zero timeout.
// rule: immediate-before-timeout-in-io
// features: timeout immediate fs
const fs = require('node:fs');

fs.readFile(__filename, () => {
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
});
