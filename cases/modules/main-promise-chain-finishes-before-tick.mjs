// A whole promise chain started by an ES module main runs before the module's first tick.
// rule: esm-microtasks-before-ticks
// features: promise next-tick esm
process.nextTick(() => console.log('tick'));
Promise.resolve()
  .then(() => console.log('link 1'))
  .then(() => console.log('link 2'))
  .then(() => console.log('link 3'));
