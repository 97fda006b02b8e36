// process.exit() in a timer does not wait for the end of the timer phase.
// rule: process-exit-is-immediate
// features: timeout process-exit date
setTimeout(() => console.log('first'), 1);
setTimeout(() => process.exit(), 1);
setTimeout(() => console.log('third'), 1);
for (const end = Date.now() + 5; Date.now() < end; );
