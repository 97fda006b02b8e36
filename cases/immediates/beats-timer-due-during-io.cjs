// A file callback's immediate runs before a timer that fell due while that callback was running.
// rule: immediate-before-timeout-in-io
// features: timeout immediate date fs
const { access } = require('node:fs');

access(__filename, () => {
  setTimeout(console.log, 2, 'timeout');
  setImmediate(console.log, 'immediate');
  for (const end = Date.now() + 8; Date.now() < end; );
  console.log('file callback ends');
});
