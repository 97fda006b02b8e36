// An async finally callback that does not await is no slower than a plain one.
// rule: promise-finally-hops
// features: promise
Promise.resolve('async callback')
  .finally(async () => {})
  .then(console.log);
Promise.resolve('plain callback')
  .finally(() => {})
  .then(console.log);
