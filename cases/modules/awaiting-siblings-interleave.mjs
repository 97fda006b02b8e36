// Two dependencies with top-level await run side by side, and the shorter one ends first.
// rule: esm-async-evaluation
// features: promise esm top-level-await
import './support/awaits-thrice.mjs';
import './support/awaits-once.mjs';

console.log('main body');
