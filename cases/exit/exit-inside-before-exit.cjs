// process.exit() in a beforeExit listener drops the timer it set and the later listeners.
// rule: process-exit-is-immediate
// features: timeout process-events process-exit
process.on('beforeExit', () => {
  setTimeout(() => console.log('timeout'), 1);
  process.exit(2);
});
process.on('beforeExit', () => console.log('second listener'));
process.on('exit', (code) => console.log('exit', code));
