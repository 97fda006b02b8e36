// The promise job of a throwing file callback precedes its immediate up to Node 24, and follows it
// on Node 26.
// rule: check-phase-flushes-leftovers
// features: promise immediate process-events fs
const fs = require('node:fs');

process.on('uncaughtException', () => console.log('handled'));
fs.stat(__filename, () => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('leftover job'));
  throw new Error('in callback');
});
