// A listener can cancel the timer at which the timer phase would have resumed.
// rule: throw-in-timer-resumes
// features: timeout process-events date
process.on('uncaughtException', () => clearTimeout(second));
setTimeout(() => {
  throw new Error('first');
}, 1);
const second = setTimeout(() => console.log('second'), 1);
setTimeout(() => console.log('third'), 1);
for (const end = Date.now() + 5; Date.now() < end; );
