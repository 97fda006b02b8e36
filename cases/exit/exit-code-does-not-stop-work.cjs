// Setting exitCode lets pending work run, and the last value counts.
// rule: exit-code
// features: timeout process-exit
process.exitCode = 2;
setTimeout(() => {
  console.log('timer sees', process.exitCode);
  process.exitCode = 3;
}, 1);
