// In an I/O callback, import() of an ES module beats an immediate unless the file is read on the
// pool.
// rule: dynamic-import-reads-file
// features: promise immediate fs esm dynamic-import
const fs = require('node:fs');

fs.access(__filename, () => {
  setImmediate(() => console.log('immediate'));
  import('./support/plain.mjs').then(() => console.log('imported'));
});
