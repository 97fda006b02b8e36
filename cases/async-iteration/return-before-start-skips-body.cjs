// return() on a generator that never started runs none of it and answers in the second job.
// rule: async-generator-return-awaits
// features: promise async-iteration
async function* source() {
  console.log('body');
}
source().return('closed').then(({ value }) => console.log(value));
let clock = Promise.resolve();
for (const hop of [1, 2]) clock = clock.then(() => console.log('hop', hop));
