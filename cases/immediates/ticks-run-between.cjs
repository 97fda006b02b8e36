// Ticks of an immediate, nested ones included, run before the next immediate.
// rule: drain-between-immediates
// features: next-tick immediate
setImmediate(() => {
  process.nextTick(() => {
    console.log('tick');
    process.nextTick(() => console.log('nested tick'));
  });
});
setImmediate(() => console.log('second immediate'));
