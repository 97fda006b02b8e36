// A write made by an exit listener is printed, but its callback never runs.
// rule: stdout-callback-is-tick
// features: process-events stdout-write
process.on('exit', () => {
  process.stdout.write('last words\n', () => console.log('written'));
});
