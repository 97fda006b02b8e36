// return() through yield* runs the inner finally block, then the outer one, then answers.
// rule: async-generator-delegation
// features: promise async-iteration
async function* guarded(name, items) {
  try {
    yield* items;
  } finally {
    console.log(name, 'closed');
  }
}
async function* leaf() {
  yield 'item';
}
(async () => {
  const iterator = guarded('outer', guarded('inner', leaf()));
  await iterator.next();
  await iterator.return();
  console.log('answered');
})();
