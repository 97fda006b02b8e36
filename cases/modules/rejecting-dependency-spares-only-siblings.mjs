// A dependency that fails after an await has already let its sibling run, but the main never does.
// rule: esm-async-evaluation
// features: promise immediate esm top-level-await
import './support/rejects-later.mjs';
import './support/plain.mjs';

console.log('main body');
