// A timer phase goes on to a due unreferenced timer after the last referenced one has run.
// rule: timer-run-fixes-now
// features: timeout timer-ref date
setTimeout(() => console.log('holder'), 1);
setTimeout(() => console.log('unreferenced'), 3).unref();
for (const end = Date.now() + 7; Date.now() < end; );
