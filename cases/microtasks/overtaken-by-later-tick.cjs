// Inside an immediate, a tick overtakes a microtask that was queued before it.
// rule: tick-before-microtask
// features: microtask next-tick immediate
setImmediate(() => {
  queueMicrotask(() => console.log('microtask'));
  process.nextTick(() => console.log('tick'));
  console.log('immediate');
});
