// All overdue timers, of whatever delay, run before an immediate that the first of them queued.
// rule: timer-run-fixes-now
// features: timeout immediate date
setTimeout(() => setImmediate(() => console.log('immediate')), 1);
setTimeout(() => console.log('same delay'), 1);
setTimeout(() => console.log('longer delay'), 3);
for (const end = Date.now() + 7; Date.now() < end; );
