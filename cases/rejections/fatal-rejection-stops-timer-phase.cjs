// An unhandled rejection in one timer ends the process before the next due timer.
// rule: rejection-becomes-exception
// features: promise timeout date
setTimeout(async () => {
  console.log('first timer');
  throw new Error('fatal');
}, 1);
setTimeout(() => console.log('second timer'), 1);
for (const end = Date.now() + 5; Date.now() < end; );
