// A chain of 5000 microtasks has no budget that would let in a tick queued by its first link.
// rule: microtask-queue-drains-fully
// features: microtask next-tick
let links = 0;
queueMicrotask(function extend() {
  if (links === 0) process.nextTick(() => console.log('tick after links:', links));
  if (++links < 5000) queueMicrotask(extend);
});
