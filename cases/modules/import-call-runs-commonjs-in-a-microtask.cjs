// A CommonJS file loaded by import() runs inside a microtask, so its promise job precedes its tick.
// rule: dynamic-import-evaluates-in-microtask
// features: promise next-tick dynamic-import
import('./support/commonjs.cjs');
console.log('script end');
