// An async generator does nothing when called, and starts synchronously inside its first next().
// rule: async-generator-queue
// features: promise async-iteration
async function* source() {
  console.log('body starts');
  yield 'value';
  console.log('never requested');
}
const iterator = source();
console.log('created');
iterator.next().then(({ value }) => console.log(value));
console.log('next returned');
