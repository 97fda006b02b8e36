// An unreferenced immediate from the last file callback runs, since its iteration still has a check
// phase to come.
// rule: liveness-test-position
// features: immediate timer-ref fs
const fs = require('node:fs');

fs.stat(__filename, () => {
  setImmediate(() => console.log('immediate')).unref();
  console.log('stat');
});
