// A then with no handler and a catch with nothing to catch take one job each.
// rule: promise-chain-hop
// features: promise
Promise.resolve('value')
  .then()
  .catch(() => console.log('never'))
  .then((value) => console.log(value));
let clock = Promise.resolve();
for (const hop of [1, 2, 3]) clock = clock.then(() => console.log('hop', hop));
