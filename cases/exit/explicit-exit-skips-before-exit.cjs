// process.exit() emits exit but not beforeExit, even with nothing left to do.
// rule: before-exit-skipped
// features: process-events process-exit
process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => console.log('exit', code));
process.exit();
