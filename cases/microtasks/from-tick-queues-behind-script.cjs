// A microtask queued by a tick stands behind the script's microtasks and ahead of their children.
// rule: microtask-shares-promise-queue
// features: microtask next-tick
process.nextTick(() => queueMicrotask(() => console.log('from tick')));
queueMicrotask(() => {
  console.log('from script');
  queueMicrotask(() => console.log('from microtask'));
});
