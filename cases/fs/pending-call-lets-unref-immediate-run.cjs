// An unreferenced immediate runs because a pending stat keeps the loop going.
// rule: request-keeps-loop-alive
// features: immediate timer-ref process-events fs
const fs = require('node:fs');

setImmediate(() => console.log('immediate')).unref();
fs.stat(__filename, () => {});
process.on('exit', () => console.log('exit'));
