// A reaction that returns a fulfilled promise delays the next link until the fourth job.
// rule: promise-adoption-hops
// features: promise
Promise.resolve()
  .then(() => Promise.resolve())
  .then(() => console.log('next link'));
let clock = Promise.resolve();
for (const hop of [1, 2, 3, 4]) clock = clock.then(() => console.log('hop', hop));
