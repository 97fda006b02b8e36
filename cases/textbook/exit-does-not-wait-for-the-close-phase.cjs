// process.exit() in an I/O callback ends the process before that iteration's check phase.
// rule: process-exit-is-immediate
// features: immediate process-events process-exit fs
const fs = require('node:fs');

process.on('exit', () => console.log('exit'));
fs.access(__filename, () => {
  setImmediate(() => console.log('immediate'));
  process.exit();
});
