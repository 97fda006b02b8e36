// console.log, process.stdout.write and a synchronous write to descriptor 1 appear in the order of
// the calls.
// rule: logging-keeps-order
// features: stdout-write fs
const fs = require('node:fs');

console.log('log');
process.stdout.write('write\n');
fs.writeSync(1, 'writeSync\n');
console.log('log again');
