// Clearing an unreferenced timer does not release the hold of a referenced one.
// rule: timer-unref
// features: timeout timer-ref
setTimeout(() => console.log('still held'), 10);
clearTimeout(setTimeout(() => console.log('cleared'), 5).unref());
