// randomBytes(0) calls its callback before it returns.
// rule: random-bytes-empty-is-synchronous
// features: next-tick crypto
const { randomBytes } = require('node:crypto');

process.nextTick(() => console.log('tick'));
randomBytes(0, (error, bytes) => console.log('bytes', bytes.length));
console.log('returned');
