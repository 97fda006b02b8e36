// Sleeps started shortest first end in that order.
// rule: timers-promises-share-queues
// features: promise timeout timers-promises
const { setTimeout: sleep } = require('node:timers/promises');

sleep(10, 'short').then(console.log);
sleep(120, 'medium').then(console.log);
sleep(230, 'long').then(console.log);
