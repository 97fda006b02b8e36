// An exception in a tick ends the process before the next tick.
// rule: uncaught-exception-is-fatal
// features: next-tick
process.nextTick(() => console.log('first tick'));
process.nextTick(() => {
  throw new Error('fatal');
});
process.nextTick(() => console.log('third tick'));
