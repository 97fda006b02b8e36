// Code that follows an awaited import() of a builtin is a microtask, so promises precede ticks.
// rule: tick-from-microtask-waits
// features: promise next-tick dynamic-import
(async () => {
  const { nextTick } = await import('node:process');
  nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
})();
console.log('script end');
