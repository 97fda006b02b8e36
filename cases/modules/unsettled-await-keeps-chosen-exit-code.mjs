// An exit code set by the program replaces the 13 of an unsettled top-level await.
// rule: top-level-await-unsettled
// features: promise process-exit esm top-level-await
process.exitCode = 5;
console.log('waiting');
await new Promise(() => {});
console.log('unreachable');
