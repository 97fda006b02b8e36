// Four lookups leave two workers free, so a file call made after them can still finish first.
// rule: pool-lookups-use-half
// features: fs dns
const dns = require('node:dns');
const fs = require('node:fs');

let finished = 0;
function report(kind) {
  if (++finished === 1) console.log('first was', kind);
  if (finished === 5) console.log('all done');
}
for (let job = 0; job < 4; job++) dns.lookup('localhost', 4, () => report('a lookup'));
fs.access(__filename, () => report('the access'));
