// Rejections are reported in the order in which they happened, not in that of the promises'
// creation.
// rule: rejection-batch-order
// features: promise next-tick process-events
process.on('unhandledRejection', (reason) => console.log(reason));
Promise.resolve().then(() => {
  throw 'in microtask';
});
process.nextTick(() => Promise.reject('in tick'));
Promise.reject('in script');
