// A revived loop begins with a timer phase, so an overdue timeout precedes an immediate.
// rule: due-timer-before-next-immediate
// features: timeout immediate process-events date
process.once('beforeExit', () => {
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('timeout'), 1);
  for (const end = Date.now() + 5; Date.now() < end; );
});
