// An exit listener can overrule the argument of process.exit().
// rule: exit-code-in-listener
// features: process-events process-exit
process.on('exit', (code) => {
  console.log('exit', code);
  process.exitCode = 6;
});
process.exit(2);
