// A handled throw in one crypto callback loses no other job.
// rule: uncaught-exception-handler
// features: process-events crypto
const { randomBytes } = require('node:crypto');

process.on('uncaughtException', (error) => console.log('handler', error.message));
let finished = 0;
function done() {
  throw new Error(`job ${++finished}`);
}
randomBytes(4, done);
randomBytes(4, done);
randomBytes(4, done);
