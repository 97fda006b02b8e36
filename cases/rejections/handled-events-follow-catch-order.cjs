// rejectionHandled events come in the order of the late handlers, after all of those have run.
// rule: rejection-batch-order
// features: promise immediate process-events
const promises = { a: Promise.reject('a'), b: Promise.reject('b') };
process.on('unhandledRejection', () => {});
process.on('rejectionHandled', (promise) => {
  console.log('handled', promise === promises.a ? 'a' : 'b');
});
setImmediate(() => {
  promises.b.catch((reason) => console.log('caught', reason));
  promises.a.catch((reason) => console.log('caught', reason));
});
