// A write in a beforeExit listener calls back without bringing a second beforeExit.
// rule: stdout-callback-is-tick
// features: process-events stdout-write
let calls = 0;
process.on('beforeExit', () => {
  if (++calls < 3) process.stdout.write(`beforeExit ${calls}\n`, () => console.log('written'));
});
