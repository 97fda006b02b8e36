// The callback of a write made by a microtask waits for the other microtasks, but not for the loop.
// rule: stdout-callback-is-tick
// features: microtask immediate stdout-write
setImmediate(() => console.log('immediate'));
queueMicrotask(() => {
  process.stdout.write('text\n', () => console.log('written'));
  queueMicrotask(() => console.log('microtask'));
});
