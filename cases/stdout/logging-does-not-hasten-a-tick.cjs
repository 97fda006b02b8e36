// The internal tick of console.log does not pull a tick ahead of the microtasks that follow its
// queueing.
// rule: logging-keeps-order
// features: microtask next-tick immediate
setImmediate(() => {
  console.log('immediate');
  queueMicrotask(() => {
    process.nextTick(() => console.log('tick'));
    console.log('microtask 1');
  });
  queueMicrotask(() => console.log('microtask 2'));
});
