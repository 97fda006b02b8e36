// A rejected return() turns a break into an exception.
// rule: for-await-close
// features: promise async-iteration
const source = {
  [Symbol.asyncIterator]: () => source,
  next: () => ({ done: false }),
  return: () => Promise.reject('close failed'),
};
(async () => {
  for await (const _ of source) break;
  console.log('after loop');
})().catch(console.log);
