// A tick queued by a tick still runs before a microtask that has waited since the script.
// rule: tick-queue-drains-fully
// features: microtask next-tick
queueMicrotask(() => console.log('microtask'));
process.nextTick(() => {
  console.log('outer tick');
  process.nextTick(() => console.log('inner tick'));
});
