// return() waits behind a next() whose generator is still waiting for a timer.
// rule: async-generator-queue
// features: promise timeout async-iteration
async function* source() {
  try {
    await new Promise((resolve) => setTimeout(resolve, 2));
    console.log('timer over');
    yield 'value';
  } finally {
    console.log('finally');
  }
}
const iterator = source();
iterator.next().then(({ value }) => console.log(value));
iterator.return('closed').then(({ value }) => console.log(value));
