// util.promisify(setTimeout) gives the promise form, which queues with equal timeouts.
// rule: promisified-timers
// features: promise timeout util
const { promisify } = require('node:util');

promisify(setTimeout)(4, 'promisified').then(console.log);
setTimeout(() => console.log('callback'), 4);
console.log('returned');
