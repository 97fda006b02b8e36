// Awaiting a promisified nextTick resumes after every queued tick and the microtasks queued before.
// rule: promisify-settles-in-callback
// features: promise microtask next-tick util
const { promisify } = require('node:util');

promisify(process.nextTick)().then(() => console.log('resumed'));
process.nextTick(() => console.log('later tick'));
queueMicrotask(() => console.log('microtask'));
