// A zero-delay timeout waits for every link of a promise chain that was started after it.
// rule: microtask-before-loop
// features: promise timeout
setTimeout(() => console.log('timeout'), 0);
Promise.resolve()
  .then(() => console.log('link 1'))
  .then(() => console.log('link 2'));
