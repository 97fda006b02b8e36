// After a fatal exception, a microtask queued by an exit listener never runs.
// rule: exit-listener-microtasks
// features: microtask timeout process-events
process.on('exit', () => {
  queueMicrotask(() => console.log('microtask'));
  console.log('exit');
});
setTimeout(() => {
  throw new Error('fatal');
}, 1);
