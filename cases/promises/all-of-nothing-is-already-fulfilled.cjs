// Promise.all of an empty list overtakes an earlier one of a single value.
// rule: promise-all
// features: promise
Promise.all(['x']).then(() => console.log('one input'));
Promise.all([]).then(() => console.log('no input'));
