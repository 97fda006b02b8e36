// return() through yield* reaches the inner finally block in the second job and answers in the
// fourth.
// rule: async-generator-delegation
// features: promise async-iteration
async function* inner() {
  try {
    yield;
  } finally {
    console.log('inner finally');
  }
}
async function* outer() {
  yield* inner();
}
const iterator = outer();
iterator.next().then(() => {
  iterator.return().then(() => console.log('answered'));
  let clock = Promise.resolve();
  for (const hop of [1, 2, 3, 4]) clock = clock.then(() => console.log('hop', hop));
});
