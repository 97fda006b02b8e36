// A loop over an interval with ref: false does not keep the process alive.
// rule: timers-promises-ref
// features: promise interval timer-ref timers-promises process-events
const { setInterval: every } = require('node:timers/promises');

every(1, 'period', { ref: false })
  .next()
  .then(({ value }) => console.log(value));
process.on('beforeExit', () => console.log('beforeExit'));
