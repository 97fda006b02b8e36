// A timer that was refreshed in one callback can be cancelled in the next.
// rule: timer-clear
// features: timeout immediate timer-refresh timers-module process-events
const timers = require('node:timers');

timers.setTimeout(() => {
  session.refresh();
  console.log('extended');
  timers.setImmediate(() => {
    timers.clearTimeout(session);
    console.log('ended');
  });
}, 2);
const session = timers.setTimeout(() => console.log('expired'), 50);
process.on('exit', () => console.log('exit'));
