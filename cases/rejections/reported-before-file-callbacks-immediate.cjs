// A rejection left by a file callback is reported before the check phase.
// rule: rejection-waits-for-drain
// features: promise immediate process-events fs
const fs = require('node:fs');

process.on('unhandledRejection', () => console.log('unhandled'));
fs.stat(__filename, () => {
  setImmediate(() => console.log('immediate'));
  Promise.reject(new Error('in callback'));
});
