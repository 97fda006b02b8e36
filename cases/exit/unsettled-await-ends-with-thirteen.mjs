// A top-level await that nothing can settle ends the process with code 13, after beforeExit.
// rule: top-level-await-unsettled
// features: promise process-events esm top-level-await
process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', () => console.log('exit'));
await new Promise(() => {});
console.log('resumed');
