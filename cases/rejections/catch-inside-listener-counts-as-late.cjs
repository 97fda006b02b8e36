// A handler that the listener attaches to the reported promise runs, and rejectionHandled follows
// in the same drain.
// rule: rejection-handled-late
// features: promise immediate process-events
process.on('unhandledRejection', (_, promise) => {
  promise.catch(() => console.log('caught'));
  console.log('unhandled');
});
process.on('rejectionHandled', () => console.log('handled late'));
Promise.reject(new Error('rescued'));
setImmediate(() => console.log('immediate'));
