// Nested async calls run inside their caller, and unwind one job apart.
// rule: async-function-starts-synchronously
// features: promise
async function inner() {
  console.log('inner starts');
  await null;
  console.log('inner ends');
}
async function outer() {
  console.log('outer starts');
  await inner();
  console.log('outer ends');
}
outer();
Promise.resolve()
  .then(() => console.log('hop 1'))
  .then(() => console.log('hop 2'));
console.log('script ends');
