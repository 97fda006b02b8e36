// A timeout that falls due while an fs callback blocks still runs after that callback's immediate.
// rule: immediate-before-timeout-in-io
// features: timeout immediate date fs
const fs = require('node:fs');

fs.access(__filename, () => {
  setTimeout(() => console.log('timeout'), 2);
  setImmediate(() => console.log('immediate'));
  const end = Date.now() + 10;
  while (Date.now() < end);
  console.log('callback end');
});
