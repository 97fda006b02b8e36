// Ticks abandoned by a throwing tick precede the first immediate up to Node 24, and follow it on
// Node 26.
// rule: check-phase-flushes-leftovers
// features: next-tick immediate process-events
process.on('uncaughtException', () => console.log('handled'));
setImmediate(() => console.log('first immediate'));
setImmediate(() => console.log('second immediate'));
process.nextTick(() => {
  throw new Error('in tick');
});
process.nextTick(() => console.log('abandoned tick'));
