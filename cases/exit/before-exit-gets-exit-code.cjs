// beforeExit is given the current exitCode, and a change made there reaches exit.
// rule: before-exit-when-idle
// features: process-events process-exit
process.exitCode = 5;
process.on('beforeExit', (code) => {
  console.log('beforeExit', code);
  process.exitCode = 6;
});
process.on('exit', (code) => console.log('exit', code));
