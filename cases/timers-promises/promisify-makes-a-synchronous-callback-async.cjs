// A promisified function runs at once, and a callback that it calls at once resumes the caller in
// hop 1.
// rule: promisify-settles-in-callback
// features: promise microtask util
const { promisify } = require('node:util');

function answer(callback) {
  console.log('called');
  callback(null, 'first answer');
  callback(null, 'second answer');
}
promisify(answer)().then(console.log);
queueMicrotask(() => console.log('microtask'));
console.log('returned');
