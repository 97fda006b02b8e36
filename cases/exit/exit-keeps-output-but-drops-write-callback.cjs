// Text written just before process.exit() arrives, but its callback never runs.
// rule: logging-keeps-order
// features: process-exit stdout-write
process.stdout.write('written\n', () => console.log('callback'));
console.log('logged');
process.exit();
