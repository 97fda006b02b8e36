// From late Node 20 on, scheduler.wait honours ref: false and lets the process end without it.
// rule: scheduler-wait-takes-ref
// features: promise timer-ref timers-promises process-events
const { scheduler } = require('node:timers/promises');

process.on('exit', () => console.log('exit'));
scheduler.wait(1, { ref: false }).then(() => console.log('waited'));
