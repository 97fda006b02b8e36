// An exception in the loop's body waits for the iterator to close, and outranks a failure to do so.
// rule: for-await-close
// features: promise async-iteration
async function* source() {
  try {
    yield;
  } finally {
    await null;
    console.log('closing');
    throw 'close error';
  }
}
(async () => {
  try {
    for await (const _ of source()) throw 'body error';
  } catch (reason) {
    console.log('caught', reason);
  }
})();
