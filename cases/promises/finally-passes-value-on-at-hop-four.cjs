// A finally callback runs in the first job, and the link after it in the fourth.
// rule: promise-finally-hops
// features: promise
Promise.resolve('kept')
  .finally(() => console.log('finally'))
  .then((value) => console.log(value));
let clock = Promise.resolve();
for (const hop of [1, 2, 3, 4]) clock = clock.then(() => console.log('hop', hop));
