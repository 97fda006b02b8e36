// A race with a settled input takes one job to settle, and its own reaction is the second.
// rule: promise-race
// features: promise
Promise.race([Promise.resolve('winner')]).then(console.log);
Promise.resolve()
  .then(() => console.log('hop 1'))
  .then(() => console.log('hop 2'))
  .then(() => console.log('hop 3'));
