// An exit listener can overrule the code of a fatal exception.
// rule: exit-code-in-listener
// features: process-events process-exit
process.on('exit', (code) => {
  console.log('exit', code);
  process.exitCode = 12;
});
throw new Error('fatal');
