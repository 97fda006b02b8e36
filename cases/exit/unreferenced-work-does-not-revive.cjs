// An overdue unreferenced timer and an unreferenced immediate from beforeExit never run.
// rule: before-exit-revives-loop
// features: timeout immediate timer-ref process-events date
let rounds = 0;
process.on('beforeExit', () => {
  console.log('beforeExit');
  if (++rounds > 1) return;
  setTimeout(() => console.log('timeout'), 1).unref();
  setImmediate(() => console.log('immediate')).unref();
  for (const end = Date.now() + 5; Date.now() < end; );
});
