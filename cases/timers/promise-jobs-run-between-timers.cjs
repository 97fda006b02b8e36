// A promise chain started by one timer ends before the next timer of the same phase.
// rule: drain-between-timers
// features: promise timeout date
setTimeout(async () => {
  console.log('first timer');
  await null;
  await null;
  console.log('first timer continued');
}, 1);
setTimeout(() => console.log('second timer'), 1);
for (const end = Date.now() + 5; Date.now() < end; );
