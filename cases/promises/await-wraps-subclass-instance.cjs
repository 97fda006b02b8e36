// Awaiting an instance of a Promise subclass takes three jobs.
// rule: promise-resolve-identity
// features: promise
class Task extends Promise {}
(async () => {
  await Task.resolve();
  console.log('resumed');
})();
let clock = Promise.resolve();
for (const hop of [1, 2, 3]) clock = clock.then(() => console.log('hop', hop));
