// After a timer throws, a due timer of another delay waits for the thrower's promise job.
// rule: throw-in-timer-resumes
// features: promise timeout process-events date
process.on('uncaughtException', () => console.log('handled'));
setTimeout(() => {
  Promise.resolve().then(() => console.log('leftover job'));
  throw new Error('first');
}, 1);
setTimeout(() => console.log('other delay'), 2);
for (const end = Date.now() + 6; Date.now() < end; );
