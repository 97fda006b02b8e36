// A fatal exception emits exit with code 1, overriding exitCode, and no beforeExit.
// rule: before-exit-skipped
// features: immediate process-events process-exit
process.exitCode = 9;
process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => console.log('exit', code));
setImmediate(() => {
  throw new Error('fatal');
});
