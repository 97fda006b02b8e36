// A module resumed by one immediate runs, with its microtasks and then its ticks, before the next
// one.
// rule: top-level-await-resumes-in-place
// features: promise microtask next-tick immediate esm top-level-await
const resumed = new Promise((resolve) => setImmediate(resolve));
setImmediate(() => console.log('next immediate'));
await resumed;
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
console.log('module');
