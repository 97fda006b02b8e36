// After an immediate throws, one more immediate runs before the thrower's tick.
// rule: throw-in-immediate-resumes
// features: next-tick immediate process-events
process.on('uncaughtException', () => console.log('handled'));
setImmediate(() => {
  process.nextTick(() => console.log('leftover tick'));
  throw new Error('first');
});
setImmediate(() => console.log('second'));
setImmediate(() => console.log('third'));
