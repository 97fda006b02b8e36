// A second next() is not answered before the first, although the first value waits for a timer.
// rule: async-generator-queue
// features: promise timeout async-iteration
async function* source() {
  yield new Promise((resolve) => setTimeout(() => resolve('slow'), 2));
  yield 'ready';
}
const iterator = source();
iterator.next().then(({ value }) => console.log('first', value));
iterator.next().then(({ value }) => console.log('second', value));
