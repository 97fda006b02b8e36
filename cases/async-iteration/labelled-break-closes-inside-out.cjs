// A break out of two loops finishes closing the inner iterator before it starts on the outer.
// rule: for-await-close
// features: promise async-iteration
async function* resource(name) {
  try {
    yield;
  } finally {
    console.log(name, 'closing');
    await null;
    console.log(name, 'closed');
  }
}
(async () => {
  both: for await (const _ of resource('outer')) {
    for await (const _ of resource('inner')) break both;
  }
  console.log('after loops');
})();
