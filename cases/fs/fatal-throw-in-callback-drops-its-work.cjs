// An unhandled throw in an fs callback ends the process before that callback's ticks and promise
// jobs.
// rule: uncaught-exception-is-fatal
// features: promise next-tick process-events fs
const fs = require('node:fs');

process.on('exit', (code) => console.log('exit', code));
fs.readdir('.', () => {
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
  throw new Error('fatal');
});
