// When a tick between two immediates throws, the second immediate runs before the waiting promise
// job.
// rule: throw-in-immediate-resumes
// features: promise next-tick immediate process-events
process.on('uncaughtException', () => console.log('handled'));
setImmediate(() => {
  Promise.resolve().then(() => console.log('waiting job'));
  process.nextTick(() => {
    throw new Error('in tick');
  });
});
setImmediate(() => console.log('second immediate'));
