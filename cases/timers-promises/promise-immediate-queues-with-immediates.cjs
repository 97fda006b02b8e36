// A promise immediate resumes its caller between the callback immediates on either side.
// rule: timers-promises-share-queues
// features: promise immediate timers-promises
const timers = require('node:timers/promises');

setImmediate(() => console.log('earlier'));
timers.setImmediate('promise').then(console.log);
setImmediate(() => console.log('later'));
