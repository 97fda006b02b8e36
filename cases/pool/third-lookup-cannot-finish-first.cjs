// Name lookups get two of the four workers, so a third is never the first to call back.
// rule: pool-lookups-use-half
// features: dns
const dns = require('node:dns');

let finished = 0;
for (const job of [1, 2, 3]) {
  dns.lookup('localhost', 4, () => {
    if (++finished === 1) console.log('first was lookup', job);
  });
}
