// Inside a tick queued by an ES module, further ticks precede promises again.
// rule: tick-before-microtask
// features: promise next-tick esm
process.nextTick(() => {
  Promise.resolve().then(() => console.log('inner promise'));
  process.nextTick(() => console.log('inner tick'));
});
Promise.resolve().then(() => console.log('outer promise'));
