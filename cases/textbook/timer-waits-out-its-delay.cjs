// A 120 ms timeout takes its whole delay, to within the rounding of two clocks, though the loop
// wakes meanwhile.
// rule: timer-delay-is-minimum
// features: timeout immediate date
const start = Date.now();
setTimeout(() => console.log('waited long enough:', Date.now() - start >= 118), 120);
setImmediate(() => setImmediate(() => {}));
