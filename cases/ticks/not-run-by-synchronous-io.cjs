// A blocking file call is no occasion for ticks or microtasks to run.
// rule: fs-sync-blocks
// features: microtask next-tick fs
const fs = require('node:fs');

process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
fs.readFileSync(__filename);
console.log('file read');
