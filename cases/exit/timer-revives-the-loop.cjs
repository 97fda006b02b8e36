// beforeExit comes again after each timer that its listener sets.
// rule: before-exit-revives-loop
// features: timeout process-events
let rounds = 0;
process.on('beforeExit', () => {
  console.log('beforeExit', ++rounds);
  if (rounds < 3) setTimeout(() => console.log('timeout'), 1);
});
