// A setInterval iterator that is never asked for a value sets no timer.
// rule: timers-promises-interval
// features: interval immediate timer-ref timers-promises process-events process-exit
const { setInterval: every } = require('node:timers/promises');

every(1);
setImmediate(() => {
  console.log('unreferenced immediate');
  process.exit();
}).unref();
process.on('exit', () => console.log('exit'));
