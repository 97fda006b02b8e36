// Listeners see a code above 255 whole, and the system gets its low byte.
// rule: exit-code
// features: process-events process-exit
process.on('exit', (code) => console.log('exit', code));
process.exitCode = 258;
