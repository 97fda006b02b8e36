// A promise timeout resumes its caller between the callback timeouts of the same delay on either
// side.
// rule: timers-promises-share-queues
// features: promise timeout timers-promises
const { setTimeout: sleep } = require('node:timers/promises');

setTimeout(() => console.log('earlier'), 5);
sleep(5, 'promise').then(console.log);
setTimeout(() => console.log('later'), 5);
