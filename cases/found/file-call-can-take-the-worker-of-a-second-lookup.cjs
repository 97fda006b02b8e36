// A second lookup rejoins the pool's queue at the back, so a later file call can pass it.
// rule: pool-lookups-use-half
// features: fs dns

const dns = require('node:dns');
const fs = require('node:fs');

const finished = [];
function report(name) {
  if (finished.push(name) < 6) return;
  console.log('the access came first:', finished[0] === 'access');
  console.log('it followed just the first lookup:', finished[0] === 'first' && finished[1] === 'access');
}
for (let job = 0; job < 3; job++) fs.stat('.', () => report('stat'));
dns.lookup('localhost', 4, () => report('first'));
dns.lookup('localhost', 4, () => report('second'));
fs.access('.', () => report('access'));
