// A rejection given to assert.rejects is handled, while a failed assert.doesNotReject is itself
// unhandled.
// rule: assert-async-helpers
// features: promise process-events assert
const assert = require('node:assert');

process.on('unhandledRejection', (error) => console.log('unhandledRejection', error.code));
assert.rejects(Promise.reject(new Error('expected'))).then(() => console.log('passed'));
assert.doesNotReject(Promise.reject(new Error('unexpected')));
