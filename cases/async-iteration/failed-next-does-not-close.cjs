// A rejected next() leaves the loop without a call to return().
// rule: for-await-step
// features: promise async-iteration
const source = {
  [Symbol.asyncIterator]: () => source,
  next: () => Promise.reject('read failed'),
  return: () => console.log('return called'),
};
(async () => {
  for await (const item of source) console.log(item);
})().catch(console.log);
