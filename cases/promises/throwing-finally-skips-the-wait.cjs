// A finally callback that throws reaches the next link in the second job.
// rule: promise-finally-hops
// features: promise
Promise.resolve()
  .finally(() => {
    throw 'cleanup failed';
  })
  .catch(console.log);
let clock = Promise.resolve();
for (const hop of [1, 2]) clock = clock.then(() => console.log('hop', hop));
