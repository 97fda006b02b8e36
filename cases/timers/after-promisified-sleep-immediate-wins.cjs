// Code that wakes from a promisified timeout is in the timer phase, so its immediate beats its next
// sleep.
// rule: immediate-before-timeout-in-timer
// features: promise timeout immediate util
const sleep = require('node:util').promisify(setTimeout);

sleep(8).then(() => {
  sleep(0).then(() => console.log('second sleep over'));
  setImmediate(() => console.log('immediate'));
  console.log('first sleep over');
});
