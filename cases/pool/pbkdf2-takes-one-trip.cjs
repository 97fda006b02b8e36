// pbkdf2 is one pool job: started in poll, it can call back in the next iteration but not in this
// one.
// rule: crypto-job-is-one-trip
// features: immediate fs crypto
const { pbkdf2 } = require('node:crypto');
const fs = require('node:fs');

fs.access(__filename, () => {
  pbkdf2('word', 'salt', 1, 8, 'sha256', (error, key) => console.log('key', key.length));
  setImmediate(() => {
    console.log('iteration 1');
    setImmediate(() => console.log('iteration 2'));
  });
});
