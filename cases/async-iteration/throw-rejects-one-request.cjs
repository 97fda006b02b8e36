// An exception in a generator rejects the running request and ends the one queued behind it.
// rule: async-generator-queue
// features: promise async-iteration
async function* source() {
  await null;
  throw 'failure';
}
const iterator = source();
iterator.next().catch((reason) => console.log('first', reason));
iterator.next().then(({ done }) => console.log('second done:', done));
