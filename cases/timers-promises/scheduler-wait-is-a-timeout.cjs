// scheduler.wait() takes its place among the timeouts of the same delay.
// rule: timers-promises-share-queues
// features: promise timeout timers-promises
const { scheduler } = require('node:timers/promises');

setTimeout(() => console.log('earlier'), 3);
scheduler.wait(3).then(() => console.log('waited'));
setTimeout(() => console.log('later'), 3);
