// Throwing from a reaction reaches the next link as fast as returning does, and skips its own
// link's handler.
// rule: promise-chain-hop
// features: promise
Promise.resolve()
  .then(
    () => {
      throw 'thrown';
    },
    () => console.log('sibling handler'),
  )
  .catch((reason) => console.log(reason));
Promise.resolve()
  .then(() => 'returned')
  .then((value) => console.log(value));
