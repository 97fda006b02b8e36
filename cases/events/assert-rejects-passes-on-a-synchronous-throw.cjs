// If its function throws at once, assert.rejects rejects with that error instead of passing.
// rule: assert-async-helpers
// features: promise assert
const assert = require('node:assert');

function throwAtOnce() {
  throw new Error('too early');
}
assert.rejects(throwAtOnce).then(
  () => console.log('passed'),
  (error) => console.log('rejected', error.message),
);
console.log('returned');
