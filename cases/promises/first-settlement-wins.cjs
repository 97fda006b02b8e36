// Later calls to resolve or reject, and a later throw, queue nothing.
// rule: promise-settles-once
// features: promise
new Promise((resolve, reject) => {
  resolve('first');
  resolve('second');
  reject('third');
  throw 'fourth';
}).then(
  (value) => console.log('fulfilled', value),
  (reason) => console.log('rejected', reason),
);
