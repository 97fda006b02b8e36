// process.exit() does not deliver a job that is in the pool.
// rule: process-exit-is-immediate
// features: next-tick process-events process-exit crypto
const { randomBytes } = require('node:crypto');

randomBytes(4, () => console.log('job'));
process.on('exit', () => console.log('exit'));
process.nextTick(() => process.exit());
