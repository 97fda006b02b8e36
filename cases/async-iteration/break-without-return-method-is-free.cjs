// Breaking out of an async iterator that has no return() awaits nothing.
// rule: for-await-close
// features: promise async-iteration
const source = { [Symbol.asyncIterator]: () => ({ next: async () => ({ done: false }) }) };
(async () => {
  for await (const _ of source) {
    Promise.resolve().then(() => console.log('job from body'));
    break;
  }
  console.log('after loop');
})();
