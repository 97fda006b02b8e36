// Modules that wait for the same dependency run in import order, with no microtask between them.
// rule: esm-async-evaluation
// features: promise microtask immediate esm top-level-await
import './support/first-parent.mjs';
import './support/second-parent.mjs';

console.log('main body');
