// After a sleep, a promise immediate ends before a further zero sleep.
// rule: immediate-before-timeout-in-timer
// features: promise timeout immediate timers-promises
const timers = require('node:timers/promises');

timers.setTimeout(1).then(() => {
  timers.setImmediate('immediate').then(console.log);
  timers.setTimeout(0, 'sleep').then(console.log);
});
