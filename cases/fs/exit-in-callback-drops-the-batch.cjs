// process.exit() in one fs callback keeps the other finished call from being delivered.
// rule: process-exit-is-immediate
// features: process-exit date fs
const fs = require('node:fs');

function done() {
  console.log('callback');
  process.exit(4);
}
fs.stat(__filename, done);
fs.stat(__filename, done);
const end = Date.now() + 5;
while (Date.now() < end);
