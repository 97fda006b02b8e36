// A rejection crosses a finally in step with a value, and both lose to three plain links.
// rule: promise-finally-hops
// features: promise
Promise.reject('reason')
  .finally(() => {})
  .catch(console.log);
Promise.resolve('value')
  .finally(() => {})
  .then(console.log);
Promise.resolve('plain links').then().then().then(console.log);
