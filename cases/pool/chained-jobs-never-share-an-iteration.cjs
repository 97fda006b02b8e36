// Three jobs of different kinds, each started by the one before, need three polls.
// rule: pool-batch-is-detached
// features: immediate dns crypto
const { pbkdf2, randomBytes } = require('node:crypto');
const dns = require('node:dns');

randomBytes(8, () => {
  pbkdf2('word', 'salt', 1, 8, 'sha256', () => {
    dns.lookup('localhost', 4, () => console.log('chain end'));
  });
});
function count(iteration) {
  console.log('iteration', iteration);
  if (iteration < 3) setImmediate(count, iteration + 1);
}
setImmediate(count, 1);
