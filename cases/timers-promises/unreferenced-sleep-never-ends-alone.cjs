// A sleep with ref: false does not keep the process alive.
// rule: timers-promises-ref
// features: promise timeout timer-ref timers-promises process-events
const { setTimeout: sleep } = require('node:timers/promises');

sleep(1, 'woke', { ref: false }).then(console.log);
process.on('exit', () => console.log('exit'));
