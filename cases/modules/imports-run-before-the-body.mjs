// An import is evaluated before the importer's first statement, wherever it is written.
// rule: esm-evaluation-order
// features: esm
console.log('main body');
import './support/plain.mjs';
