// A rejection made by the listener is reported in a new batch, after the listener's tick.
// rule: rejection-batch-order
// features: promise next-tick immediate process-events
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  if (reason !== 'first') return;
  Promise.reject('from listener');
  process.nextTick(() => console.log('tick'));
});
Promise.reject('first');
Promise.reject('second');
setImmediate(() => console.log('immediate'));
