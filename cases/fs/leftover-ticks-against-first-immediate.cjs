// Ticks left by a throwing fs callback run as the check phase opens, or after its first immediate
// on late Node 26.
// rule: check-phase-flushes-leftovers
// features: next-tick immediate process-events fs
const fs = require('node:fs');

process.on('uncaughtException', () => console.log('handler'));
fs.access(__filename, () => {
  setImmediate(() => console.log('immediate 1'));
  setImmediate(() => console.log('immediate 2'));
  process.nextTick(() => console.log('leftover tick'));
  throw new Error('access');
});
