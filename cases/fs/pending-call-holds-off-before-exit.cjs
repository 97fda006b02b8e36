// The loop stays alive between the trips of readFile, so beforeExit fires once, at the end.
// rule: request-keeps-loop-alive
// features: process-events fs
const fs = require('node:fs');

process.on('beforeExit', () => console.log('beforeExit'));
fs.readFile(__filename, () => console.log('read'));
