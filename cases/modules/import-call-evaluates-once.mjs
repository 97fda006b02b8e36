// Two import() calls in flight for one file evaluate it once and give the same namespace.
// rule: dynamic-import-is-async
// features: promise esm top-level-await dynamic-import
const [first, second] = await Promise.all([
  import('./support/plain.mjs'),
  import('./support/plain.mjs'),
]);
console.log('same namespace', first === second);
