// Nested microtasks advance in step with a sequence of awaits.
// rule: microtask-shares-promise-queue
// features: promise microtask
(async () => {
  await null;
  console.log('await 1');
  await null;
  console.log('await 2');
  await null;
  console.log('await 3');
})();
queueMicrotask(() => {
  console.log('outer');
  queueMicrotask(() => console.log('inner'));
});
