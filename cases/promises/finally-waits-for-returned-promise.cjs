// A chain stops at a finally until the timer that its callback waits for has run.
// rule: promise-finally-hops
// features: promise timeout
function cleanUp(done) {
  console.log('cleaned up');
  done('ignored');
}
Promise.resolve('result')
  .finally(() => new Promise((resolve) => setTimeout(() => cleanUp(resolve), 1)))
  .then(console.log);
