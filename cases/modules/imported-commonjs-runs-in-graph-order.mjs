// An imported CommonJS file runs at its place in the graph, and its tick gets no head start.
// rule: esm-microtasks-before-ticks
// features: promise next-tick esm
import './support/plain.mjs';
import './support/commonjs.cjs';

console.log('main body');
