// Ticks and microtasks of an immediate run in the same order with and without a log call before
// them.
// rule: logging-keeps-order
// features: microtask next-tick immediate
function sample(log) {
  const seen = [];
  if (log) console.log('logged');
  queueMicrotask(() => {
    process.nextTick(() => seen.push('tick'));
    queueMicrotask(() => seen.push('microtask'));
  });
  setImmediate(() => console.log(seen.join(' ')));
}
setImmediate(sample, false);
setImmediate(sample, true);
