// process.exit() in an exit listener ends the process there, with no second exit event.
// rule: exit-code-in-listener
// features: process-events process-exit
process.on('exit', (code) => {
  console.log('first listener', code);
  process.exit(4);
});
process.on('exit', () => console.log('second listener'));
