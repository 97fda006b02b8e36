// A thenable awaited at top level has its then method called from a microtask of its own.
// rule: top-level-await-resumes-in-place
// features: promise microtask esm top-level-await
queueMicrotask(() => {
  console.log('hop 1');
  queueMicrotask(() => console.log('hop 2'));
});
await {
  then(resolve) {
    console.log('then');
    resolve();
  },
};
console.log('module');
