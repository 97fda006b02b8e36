// A rejectionHandled event precedes the report of a rejection that happened before the late catch.
// rule: rejection-batch-order
// features: promise immediate process-events
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('rejectionHandled', () => console.log('handled late'));
const old = Promise.reject('old');
setImmediate(() => {
  Promise.reject('new');
  old.catch(() => {});
});
