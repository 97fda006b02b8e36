// After a natural end, an exit listener's microtasks run and its tick and timer do not.
// rule: exit-listener-microtasks
// features: promise microtask next-tick timeout process-events
process.on('exit', () => {
  process.nextTick(() => console.log('tick'));
  setTimeout(() => console.log('timeout'), 0);
  Promise.resolve().then(() => console.log('promise'));
  queueMicrotask(() => console.log('microtask'));
  console.log('exit');
});
