// A pending file operation keeps the process alive, and gives an unreferenced immediate its check
// phase.
// rule: request-keeps-loop-alive
// features: immediate timer-ref process-events fs
const fs = require('node:fs');

let checked = false;
setImmediate(() => (checked = true)).unref();
fs.stat(__filename, () => {
  fs.stat(__filename, () => console.log('second stat, immediate has run:', checked));
});
process.on('beforeExit', () => console.log('beforeExit'));
