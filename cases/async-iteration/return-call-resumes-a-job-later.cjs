// return() on a generator that is paused at a yield enters its finally block only after an await.
// rule: async-generator-return-awaits
// features: promise async-iteration
async function* source() {
  try {
    yield;
  } finally {
    console.log('finally');
  }
}
const iterator = source();
iterator.next().then(() => {
  iterator.return().then(({ done }) => console.log('done:', done));
  console.log('return returned');
  Promise.resolve()
    .then(() => console.log('hop 1'))
    .then(() => console.log('hop 2'));
});
