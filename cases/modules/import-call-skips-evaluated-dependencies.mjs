// import() evaluates only the part of its graph that has not run yet.
// rule: dynamic-import-is-async
// features: promise esm top-level-await dynamic-import
import './support/left.mjs';

console.log('main body');
await import('./support/right.mjs');
console.log('imported');
