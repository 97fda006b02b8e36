// Rejecting with a promise takes effect at once, unlike resolving with it.
// rule: promise-adoption-hops
// features: promise
const payload = Promise.resolve();
new Promise((resolve) => resolve(payload)).then(() => console.log('resolved with promise'));
new Promise((_, reject) => reject(payload)).catch((reason) => {
  console.log('rejected with promise:', reason === payload);
});
