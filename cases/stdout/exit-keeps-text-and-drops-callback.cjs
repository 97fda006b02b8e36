// A short write is out before process.exit(), which only drops its callback.
// rule: logging-keeps-order
// features: process-exit stdout-write
process.stdout.write('text\n', () => console.log('written'));
process.exit(2);
