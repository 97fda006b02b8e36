// With another request waiting, a generator runs past its yield before the consumer sees the value.
// rule: async-generator-queue
// features: promise async-iteration
async function* source() {
  yield 1;
  console.log('past first yield');
  yield 2;
}
const iterator = source();
iterator.next().then(({ value }) => console.log('got', value));
iterator.next().then(({ value }) => console.log('got', value));
