// When the promise is fulfilled, assert.rejects rejects in a microtask instead of throwing.
// rule: assert-async-helpers
// features: promise next-tick immediate assert
const assert = require('node:assert');

assert.rejects(Promise.resolve()).catch((error) => console.log('failed', error.code));
process.nextTick(() => console.log('tick'));
setImmediate(() => console.log('immediate'));
console.log('returned');
