// An exception in a queueMicrotask callback is fatal at once, whatever listens for rejections.
// rule: uncaught-exception-is-fatal
// features: microtask process-events
process.on('unhandledRejection', () => console.log('unhandledRejection'));
queueMicrotask(() => {
  console.log('throwing');
  throw new Error('fatal');
});
queueMicrotask(() => console.log('next microtask'));
