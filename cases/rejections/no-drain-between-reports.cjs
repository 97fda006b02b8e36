// Work queued by the listener waits until the whole batch has been reported.
// rule: rejection-batch-order
// features: promise microtask next-tick process-events
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  queueMicrotask(() => console.log('microtask', reason));
  process.nextTick(() => console.log('tick', reason));
});
Promise.reject('a');
Promise.reject('b');
