// A dependency that throws keeps later siblings and the main from running.
// rule: esm-evaluation-order
// features: esm
import './support/throws.mjs';
import './support/plain.mjs';

console.log('main body');
