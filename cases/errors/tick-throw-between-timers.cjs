// When a tick between two due timers throws, the second timer runs before the remaining ticks.
// rule: throw-in-timer-resumes
// features: next-tick timeout process-events date
process.on('uncaughtException', () => console.log('handled'));
setTimeout(() => {
  process.nextTick(() => {
    throw new Error('in tick');
  });
  process.nextTick(() => console.log('remaining tick'));
}, 1);
setTimeout(() => console.log('second timer'), 1);
for (const end = Date.now() + 5; Date.now() < end; );
