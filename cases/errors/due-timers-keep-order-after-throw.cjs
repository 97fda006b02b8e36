// Due timers of the same and of a longer delay keep their order after the first one throws.
// rule: throw-in-timer-resumes
// features: timeout process-events date
process.on('uncaughtException', (error) => console.log('handled', error.message));
setTimeout(() => {
  throw new Error('leader');
}, 2);
setTimeout(console.log, 2, 'equal delay');
setTimeout(console.log, 4, 'longer delay');
for (const end = Date.now() + 9; Date.now() < end; );
