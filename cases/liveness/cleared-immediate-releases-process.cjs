// A cleared immediate does not bring about the check phase that an unreferenced one needs.
// rule: loop-alive-while-referenced
// features: immediate timer-ref
setImmediate(() => console.log('unreferenced witness')).unref();
clearImmediate(setImmediate(() => console.log('cleared')));
console.log('script ends');
