// A function that returns from inside a for await settles only after the iterator has closed.
// rule: for-await-close
// features: promise timeout async-iteration
const source = {
  [Symbol.asyncIterator]: () => source,
  next: async () => ({ value: 'found', done: false }),
  async return() {
    await new Promise((resolve) => setTimeout(resolve, 1));
    console.log('closed');
    return {};
  },
};
async function first() {
  for await (const item of source) return item;
}
first().then(console.log);
