// A top-level for await over a generator that waits for immediates takes one item an iteration.
// rule: top-level-await-resumes-in-place
// features: promise immediate esm top-level-await async-iteration
async function* items() {
  for (const item of ['a', 'b']) {
    await new Promise((resolve) => setImmediate(resolve));
    yield item;
  }
}
setImmediate(() => {
  console.log('iteration 1');
  setImmediate(() => console.log('iteration 2'));
});
for await (const item of items()) console.log('item', item);
console.log('done');
