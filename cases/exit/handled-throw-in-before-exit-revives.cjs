// A handled exception in a beforeExit listener revives the loop, so beforeExit comes again.
// rule: handled-throw-forces-check-phase
// features: process-events
process.on('uncaughtException', () => console.log('handled'));
let rounds = 0;
process.on('beforeExit', () => {
  console.log('beforeExit', ++rounds);
  if (rounds === 1) throw new Error('first round');
});
