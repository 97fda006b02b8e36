// process.exit() with no argument ends with the exitCode that was set.
// rule: exit-code
// features: process-events process-exit
process.on('exit', (code) => console.log('exit', code));
process.exitCode = 8;
process.exit();
