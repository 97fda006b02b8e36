// Only the top level of an ES module is special: in its immediate callback ticks come first.
// rule: tick-before-microtask
// features: promise next-tick immediate esm
setImmediate(() => {
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
