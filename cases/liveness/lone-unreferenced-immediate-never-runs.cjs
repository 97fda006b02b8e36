// A process with only an unreferenced immediate ends without running it.
// rule: immediate-unref
// features: immediate timer-ref
const immediate = setImmediate(() => console.log('immediate'));
console.log('referenced:', immediate.unref().hasRef());
