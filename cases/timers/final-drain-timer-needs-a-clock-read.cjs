// Without a later timer call to read the clock, an overdue timer from the final drain follows the
// immediate on every version.
// rule: timer-final-drain-reentry
// features: promise timeout immediate date
setTimeout(async () => {
  await null;
  setTimeout(() => console.log('timeout'), 1);
  setImmediate(() => console.log('immediate'));
  for (const end = Date.now() + 5; Date.now() < end; );
}, 1);
