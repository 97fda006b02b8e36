// require() runs a file at once, and leaves its ticks and promise jobs for the end of the main
// script.
// rule: tick-before-microtask
// features: promise next-tick
process.nextTick(() => console.log('main tick'));
require('./support/commonjs.cjs');
require('./support/commonjs.cjs');
console.log('main body');
