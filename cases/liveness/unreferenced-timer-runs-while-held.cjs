// An unreferenced timer wakes the loop and runs while a later timer holds the process.
// rule: timer-unref
// features: timeout timer-ref
setTimeout(() => console.log('unreferenced'), 5).unref();
setTimeout(() => console.log('holder'), 120);
