// One immediate is enough to start the loop, which then runs an overdue unreferenced timer first.
// rule: due-timer-before-next-immediate
// features: timeout immediate timer-ref date
setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('unreferenced'), 1).unref();
for (const end = Date.now() + 5; Date.now() < end; );
