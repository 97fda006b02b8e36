// A beforeExit listener can still settle a top-level await, and the exit code is then 0.
// rule: top-level-await-unsettled
// features: promise process-events esm top-level-await
await new Promise((resolve) => {
  process.once('beforeExit', () => {
    console.log('beforeExit');
    resolve();
  });
});
console.log('module finished');
