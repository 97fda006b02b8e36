// A dependency that fails after an await has already let its sibling run, but the main never does.
// rule: uncaught-exception-is-fatal
// features: promise immediate esm top-level-await
import './support/rejects-later.mjs';
import './support/plain.mjs';

console.log('main body');
