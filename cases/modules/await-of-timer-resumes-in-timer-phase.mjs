// After awaiting a timer the module is in the timer phase, where an immediate beats a zero timeout.
// rule: top-level-await-resumes-in-place
// features: promise timeout immediate esm top-level-await
await new Promise((resolve) => setTimeout(resolve, 1));
setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timeout'), 0);
