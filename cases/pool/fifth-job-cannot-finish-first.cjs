// A fifth job starts only when a worker is free, so it is never the first to call back.
// rule: pool-worker-limit
// features: fs crypto
const fs = require('node:fs');
const { pbkdf2 } = require('node:crypto');

let finished = 0;
function report(kind) {
  if (++finished === 1) console.log('first was', kind);
  if (finished === 5) console.log('all done');
}
for (let job = 0; job < 4; job++) pbkdf2('word', 'salt', 2000, 8, 'sha256', () => report('a hash'));
fs.access(__filename, () => report('the access'));
