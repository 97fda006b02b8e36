// A rejection does not jump to the catch, so a shorter chain that started later is caught first.
// rule: promise-chain-hop
// features: promise
Promise.reject('far')
  .then(() => console.log('skipped'))
  .then(() => console.log('skipped'))
  .catch((reason) => console.log('caught', reason));
Promise.reject('near')
  .then(() => console.log('skipped'))
  .catch((reason) => console.log('caught', reason));
