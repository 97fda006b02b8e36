// throw() on a generator that is paused at a yield enters its catch block during the call.
// rule: async-generator-queue
// features: promise async-iteration
async function* source() {
  try {
    yield;
  } catch (reason) {
    console.log('caught', reason);
  }
}
const iterator = source();
iterator.next().then(() => {
  iterator.throw('stop').then(({ done }) => console.log('done:', done));
  console.log('throw returned');
});
