// The promise of import() settles only after the module's top-level await has.
// rule: dynamic-import-is-async
// features: promise immediate esm top-level-await dynamic-import
import('./support/awaits-immediate.mjs').then(({ ready }) => console.log('imported', ready));
