// A diamond of imports is evaluated depth first, in source order, and its base only once.
// rule: esm-evaluation-order
// features: esm
import './support/right.mjs';
import './support/left.mjs';

console.log('main body');
