// A top-level await that a beforeExit listener settles resumes, and the process ends with code 0.
// rule: top-level-await-unsettled
// features: promise process-events esm top-level-await
process.on('exit', () => console.log('exit'));
await new Promise((resolve) => process.once('beforeExit', resolve));
console.log('resumed');
