// A module that threw is not run again: a second import() rejects with the same error.
// rule: dynamic-import-is-async
// features: promise esm top-level-await dynamic-import
const first = await import('./support/throws.mjs').catch((error) => error);
console.log('rejected', first.message);
const second = await import('./support/throws.mjs').catch((error) => error);
console.log('same error', first === second);
