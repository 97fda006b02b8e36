// A process with only an unreferenced timer ends without running it.
// rule: timer-unref
// features: timeout timer-ref
setTimeout(() => console.log('timeout'), 100).unref();
console.log('script ends');
