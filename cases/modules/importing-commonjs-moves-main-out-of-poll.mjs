// On Node 18, importing a CommonJS file lets an overdue timeout of the main precede its immediate.
// rule: esm-entry-phase
// features: timeout immediate date esm
import './support/quiet.cjs';

setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timeout'), 1);
const end = Date.now() + 5;
while (Date.now() < end);
