// Ticks and microtasks run without the loop, so they give an unreferenced immediate no chance.
// rule: dead-loop-runs-nothing
// features: microtask next-tick immediate timer-ref
setImmediate(() => console.log('immediate')).unref();
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
