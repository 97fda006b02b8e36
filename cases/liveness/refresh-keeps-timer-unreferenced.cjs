// A refresh does not make an unreferenced timer hold the process.
// rule: timer-unref
// features: timeout timer-ref timer-refresh
const timer = setTimeout(() => console.log('timeout'), 5).unref();
console.log('referenced:', timer.refresh().hasRef());
