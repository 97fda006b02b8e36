// The first tick of a process precedes a promise job even when a timer queues it before any output.
// rule: tick-before-microtask
// features: promise next-tick timeout
setTimeout(() => {
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
}, 1);
