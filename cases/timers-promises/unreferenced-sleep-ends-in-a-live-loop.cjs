// A sleep with ref: false ends in its turn while another timer keeps the loop alive.
// rule: timers-promises-ref
// features: promise timeout timer-ref timers-promises
const { setTimeout: sleep } = require('node:timers/promises');

sleep(5, 'unreferenced', { ref: false }).then(console.log);
sleep(5, 'referenced').then(console.log);
