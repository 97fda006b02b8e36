// A file operation started by a beforeExit listener completes before the process ends.
// rule: before-exit-revives-loop
// features: process-events fs
const fs = require('node:fs');

process.once('beforeExit', () => fs.stat(__filename, () => console.log('stat')));
process.on('beforeExit', () => console.log('beforeExit'));
