// Awaiting a thenable that answers at once resumes in the second job.
// rule: await-hop
// features: promise
(async () => {
  console.log(await { then: (resolve) => resolve('resumed') });
})();
let clock = Promise.resolve();
for (const hop of [1, 2]) clock = clock.then(() => console.log('hop', hop));
