// assert.rejects calls its function at once and settles in the drain after the rejection.
// rule: assert-async-helpers
// features: promise immediate assert
const assert = require('node:assert');

function failLater() {
  console.log('called');
  return new Promise((resolve, reject) => setImmediate(reject, new Error('expected')));
}
setImmediate(() => console.log('earlier immediate'));
assert.rejects(failLater, { message: 'expected' }).then(() => console.log('passed'));
setImmediate(() => console.log('later immediate'));
console.log('returned');
