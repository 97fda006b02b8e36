// Four jobs run at once, so any one of them can be the first to call back.
// rule: pool-worker-limit
// features: crypto
const { pbkdf2 } = require('node:crypto');

let finished = 0;
for (const job of [1, 2, 3, 4]) {
  pbkdf2('word', 'salt', 1, 8, 'sha256', () => {
    if (++finished === 1) console.log('first was job', job);
    if (finished === 4) console.log('all done');
  });
}
