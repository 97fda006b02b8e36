// A chain of 5000 ticks has no depth limit that would let a waiting microtask in.
// rule: tick-queue-drains-fully
// features: microtask next-tick
let depth = 0;
queueMicrotask(() => console.log('microtask at depth', depth));
process.nextTick(function descend() {
  if (++depth < 5000) process.nextTick(descend);
});
