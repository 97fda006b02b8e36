// A stat started in an fs callback is delivered after that iteration's immediates, however fast it
// is.
// rule: immediate-before-new-io
// features: immediate date fs
const fs = require('node:fs');

fs.stat(__filename, () => {
  fs.stat(__filename, () => console.log('second stat'));
  setImmediate(() => console.log('immediate'));
  const end = Date.now() + 10;
  while (Date.now() < end);
});
