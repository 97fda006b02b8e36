// A name lookup shares the workers with file calls, so it cannot overtake four of them.
// rule: pool-worker-limit
// features: fs dns
const dns = require('node:dns');
const fs = require('node:fs');

let finished = 0;
for (let job = 0; job < 4; job++) fs.stat(__filename, () => finished++);
dns.lookup('localhost', 4, () => console.log('a stat came first:', finished > 0));
