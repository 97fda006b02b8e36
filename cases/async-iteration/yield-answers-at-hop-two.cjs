// A yielded value and a yielded fulfilled promise both reach their consumer in the second job.
// rule: async-generator-yield-awaits
// features: promise async-iteration
async function* emit(item) {
  yield item;
}
emit(Promise.resolve('promise')).next().then(({ value }) => console.log(value));
emit('plain').next().then(({ value }) => console.log(value));
let clock = Promise.resolve();
for (const hop of [1, 2]) clock = clock.then(() => console.log('hop', hop));
