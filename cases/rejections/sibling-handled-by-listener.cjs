// A rejection that an earlier listener call has just handled is still reported from Node 20 on, and
// skipped on Node 18.
// rule: rejection-batch-snapshot
// features: promise process-events
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  if (reason === 'first') second.catch(() => console.log('second caught'));
});
Promise.reject('first');
const second = Promise.reject('second');
