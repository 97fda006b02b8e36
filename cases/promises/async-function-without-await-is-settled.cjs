// An async function that returns or throws without awaiting hands back a settled promise.
// rule: async-function-starts-synchronously
// features: promise
(async () => 'returned')().then(console.log);
(async () => {
  throw 'thrown';
})().catch(console.log);
Promise.resolve('plain promise').then(console.log);
