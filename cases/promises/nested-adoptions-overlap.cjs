// Each further wrapper around a fulfilled promise adds one job, since their subscriptions overlap.
// rule: promise-adoption-hops
// features: promise
const once = new Promise((resolve) => resolve(Promise.resolve()));
const twice = new Promise((resolve) => resolve(once));
once.then(() => console.log('wrapped once'));
twice.then(() => console.log('wrapped twice'));
let clock = Promise.resolve();
for (const hop of [1, 2, 3, 4]) clock = clock.then(() => console.log('hop', hop));
