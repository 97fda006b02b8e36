// A path of the wrong type throws from the call itself, and the callback never runs.
// rule: fs-answers-without-pool
// features: immediate fs
const fs = require('node:fs');

try {
  fs.stat(true, () => console.log('callback'));
} catch (error) {
  console.log('thrown', error.code);
}
setImmediate(() => console.log('immediate'));
