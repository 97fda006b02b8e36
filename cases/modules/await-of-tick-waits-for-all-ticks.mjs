// A module resumed by a tick goes on only when the tick queue is empty.
// rule: top-level-await-resumes-in-place
// features: promise next-tick esm top-level-await
const resumed = new Promise((resolve) => process.nextTick(resolve));
process.nextTick(() => console.log('later tick'));
await resumed;
console.log('module');
