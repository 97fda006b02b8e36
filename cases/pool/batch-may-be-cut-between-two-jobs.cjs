// The immediate of the first callback precedes the second callback only if the batch was cut
// between them.
// rule: pool-batch-is-detached
// features: immediate crypto
const { randomBytes } = require('node:crypto');

let finished = 0;
function done() {
  console.log('job', ++finished);
  if (finished === 1) setImmediate(() => console.log('immediate'));
}
randomBytes(4, done);
randomBytes(4, done);
