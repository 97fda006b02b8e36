// A timer set by an unreferenced timer is referenced, and outlives the original holder.
// rule: timer-unref
// features: timeout timer-ref
setTimeout(() => {
  clearTimeout(holder);
  setTimeout(() => console.log('child of unreferenced'), 10);
}, 1).unref();
const holder = setTimeout(() => console.log('holder'), 5);
