// Catching a rejection that is later in the batch under report does not count as handling it late.
// rule: rejection-batch-snapshot
// features: promise process-events

process.on('rejectionHandled', () => console.log('rejectionHandled'));
process.once('unhandledRejection', (reason) => {
  console.log('unhandled', reason.message);
  process.on('unhandledRejection', (next) => console.log('unhandled', next.message));
  second.catch(() => console.log('caught second'));
});
Promise.reject(new Error('first'));
const second = Promise.reject(new Error('second'));
