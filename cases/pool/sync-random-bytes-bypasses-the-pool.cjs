// randomBytes without a callback returns at once and delivers no job that was submitted earlier.
// rule: crypto-job-is-one-trip
// features: next-tick crypto
const { randomBytes } = require('node:crypto');

randomBytes(4, () => console.log('asynchronous'));
process.nextTick(() => console.log('tick'));
console.log('synchronous', randomBytes(4).length);
