// After a microtask throws, the listener runs at once and the other microtasks precede its tick and
// a due timer.
// rule: throw-in-microtask-continues
// features: microtask next-tick timeout process-events date
process.on('uncaughtException', () => {
  console.log('handled');
  process.nextTick(() => console.log('tick'));
});
setTimeout(() => console.log('timeout'), 1);
queueMicrotask(() => {
  throw new Error('in microtask');
});
queueMicrotask(() => console.log('next microtask'));
for (const end = Date.now() + 5; Date.now() < end; );
