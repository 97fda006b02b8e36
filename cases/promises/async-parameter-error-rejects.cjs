// An exception in an async function's default parameter rejects instead of reaching the caller.
// rule: async-function-starts-synchronously
// features: promise
function required() {
  throw 'missing argument';
}
async function greet(name = required()) {
  console.log('hello', name);
}
greet().catch(console.log);
console.log('call returned');
