// import() of a missing file rejects later instead of throwing.
// rule: dynamic-import-is-async
// features: promise dynamic-import
import('./support/absent.mjs').catch((error) => console.log('rejected', error.code));
console.log('returned');
