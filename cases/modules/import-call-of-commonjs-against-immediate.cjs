// In an I/O callback, import() of a CommonJS file beats an immediate unless it needs the pool.
// rule: dynamic-import-reads-file
// features: promise immediate fs dynamic-import
const fs = require('node:fs');

fs.access(__filename, () => {
  setImmediate(() => console.log('immediate'));
  import('./support/quiet.cjs').then(() => console.log('imported'));
});
