// A chain of 1500 ticks has no depth limit that would let an immediate in.
// rule: tick-queue-drains-fully
// features: next-tick immediate
let depth = 0;
setImmediate(() => console.log('immediate at depth', depth));
(function descend() {
  if (++depth < 1500) process.nextTick(descend);
})();
