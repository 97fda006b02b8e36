// A listener that throws loses the rest of its batch from Node 20 on, where Node 18 reports it
// later.
// rule: rejection-batch-snapshot
// features: promise process-events
process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  if (reason === 'first') throw new Error('in listener');
});
Promise.reject('first');
Promise.reject('second');
