// After a timer throws, one due timer of the same delay runs before the thrower's tick.
// rule: throw-in-timer-resumes
// features: next-tick timeout process-events date
process.on('uncaughtException', () => console.log('handled'));
setTimeout(() => {
  process.nextTick(() => console.log('leftover tick'));
  throw new Error('first');
}, 1);
setTimeout(() => console.log('second'), 1);
setTimeout(() => console.log('third'), 1);
for (const end = Date.now() + 5; Date.now() < end; );
