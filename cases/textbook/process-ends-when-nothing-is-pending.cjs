// The process outlasts a chain of timer, file call and immediate, but no listener or pending
// promise holds it.
// rule: loop-alive-while-referenced
// features: promise timeout immediate process-events fs
const fs = require('node:fs');

process.on('exit', () => console.log('exit'));
process.on('custom', () => console.log('custom event'));
new Promise(() => {}).then(() => console.log('settled'));
setTimeout(() => fs.stat(__filename, () => setImmediate(() => console.log('last callback'))), 5);
