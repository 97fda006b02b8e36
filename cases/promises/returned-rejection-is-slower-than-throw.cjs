// Returning a rejected promise reaches the catch after a later throw that has one more link to
// cross.
// rule: promise-adoption-hops
// features: promise
Promise.resolve()
  .then(() => Promise.reject('returned'))
  .catch((reason) => console.log(reason));
Promise.resolve()
  .then(() => {
    throw 'thrown';
  })
  .then(() => {})
  .catch((reason) => console.log(reason));
