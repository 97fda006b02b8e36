// process.exit(0) replaces an exitCode that was set, before the listeners see it.
// rule: exit-code
// features: process-events process-exit
process.on('exit', (code) => console.log('exit', code, process.exitCode));
process.exitCode = 8;
process.exit(0);
