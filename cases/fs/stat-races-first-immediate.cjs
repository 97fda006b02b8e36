// A stat started by the main script may or may not make the first poll, but never precedes a tick.
// rule: io-races-immediate
// features: next-tick immediate fs
const fs = require('node:fs');

fs.stat(__filename, () => console.log('stat'));
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
