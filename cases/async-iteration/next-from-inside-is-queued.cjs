// An async generator may call its own next(), which waits for the running request.
// rule: async-generator-queue
// features: promise async-iteration
async function* source() {
  iterator.next().then(({ value }) => console.log('inside got', value));
  console.log('request queued');
  yield 'a';
  yield 'b';
}
const iterator = source();
iterator.next().then(({ value }) => console.log('outside got', value));
