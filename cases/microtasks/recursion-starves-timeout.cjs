// A chain of 2000 microtasks has no depth limit that would let a timer in.
// rule: microtask-queue-drains-fully
// features: microtask timeout
let links = 0;
setTimeout(() => console.log('timeout after links:', links), 0);
queueMicrotask(function extend() {
  if (++links < 2000) queueMicrotask(extend);
});
