// Code after a top-level await of a plain value still runs before a tick queued earlier.
// rule: top-level-await-resumes-in-place
// features: promise next-tick esm top-level-await
process.nextTick(() => console.log('tick'));
await 0;
console.log('after first await');
await 0;
console.log('after second await');
