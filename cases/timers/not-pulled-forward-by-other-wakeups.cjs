// A loop woken early by a short timer and an immediate goes back to sleep for the long timer.
// rule: timer-delay-is-minimum
// features: timeout immediate hrtime
const start = process.hrtime.bigint();
setTimeout(() => {
  setImmediate(() => {});
}, 1);
setTimeout(() => {
  console.log('waited in full:', process.hrtime.bigint() - start >= 119_000_000n);
}, 120);
