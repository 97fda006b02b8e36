// util.promisify(setImmediate) resumes its caller with the given value before the next immediate.
// rule: promisified-timers
// features: promise next-tick immediate util
const { promisify } = require('node:util');

promisify(setImmediate)('promisified').then(console.log);
setImmediate(() => console.log('callback'));
process.nextTick(() => console.log('tick'));
