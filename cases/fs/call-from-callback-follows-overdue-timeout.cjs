// A timer pass lies between an fs callback and the completion of a call that it makes.
// rule: pool-batch-is-detached
// features: timeout date fs
const fs = require('node:fs');

fs.access(__filename, () => {
  fs.access(__filename, () => console.log('second access'));
  setTimeout(() => console.log('timeout'), 1);
  const end = Date.now() + 10;
  while (Date.now() < end);
});
