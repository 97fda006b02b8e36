// Each top-level await costs one hop, so the module alternates with a promise chain.
// rule: top-level-await-resumes-in-place
// features: promise esm top-level-await
Promise.resolve()
  .then(() => console.log('link 1'))
  .then(() => console.log('link 2'))
  .then(() => console.log('link 3'));
await null;
console.log('module 1');
await Promise.resolve();
console.log('module 2');
