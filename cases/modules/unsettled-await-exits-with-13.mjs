// A top-level await that never settles lets the loop end, and the exit code is 13.
// rule: top-level-await-unsettled
// features: promise immediate process-events esm top-level-await
process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', () => console.log('exit'));
setImmediate(() => console.log('immediate'));
await new Promise(() => {});
console.log('unreachable');
