// A value passed through yield* arrives in the third job, one later than a direct yield, and in the
// fourth on Node 18.
// rule: async-generator-delegation
// features: promise async-iteration
async function* inner() {
  yield 'delegated';
}
async function* outer() {
  yield* inner();
}
outer().next().then(({ value }) => console.log(value));
let clock = Promise.resolve();
for (const hop of [1, 2, 3, 4]) clock = clock.then(() => console.log('hop', hop));
