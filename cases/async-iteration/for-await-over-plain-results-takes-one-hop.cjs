// An async iterator that returns bare results is consumed at one item a job.
// rule: for-await-step
// features: promise async-iteration
let count = 0;
const counter = {
  [Symbol.asyncIterator]: () => counter,
  next: () => ({ value: ++count, done: count > 2 }),
};
(async () => {
  for await (const number of counter) console.log('item', number);
  console.log('end');
})();
let clock = Promise.resolve();
for (const hop of [1, 2, 3]) clock = clock.then(() => console.log('hop', hop));
