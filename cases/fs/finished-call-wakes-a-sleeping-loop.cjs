// A finished file call wakes a loop that is waiting for a 120 ms timer, so its callback comes first
// unless the job stalls.
// rule: pool-callback-in-poll
// features: timeout fs
const fs = require('node:fs');

setTimeout(() => console.log('timeout'), 120);
fs.stat(__filename, () => console.log('stat'));
