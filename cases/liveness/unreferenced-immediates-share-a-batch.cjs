// Unreferenced immediates run in their places before and after a referenced one.
// rule: immediate-unref
// features: immediate timer-ref
setImmediate(() => console.log('unreferenced before')).unref();
setImmediate(() => console.log('referenced'));
setImmediate(() => console.log('unreferenced after')).unref();
