// A finished stat wakes a poll that is waiting for a distant timer, and can still cancel it.
// rule: io-races-timeout
// features: timeout fs
const fs = require('node:fs');

const watchdog = setTimeout(() => console.log('watchdog'), 250);
fs.stat(__filename, () => {
  clearTimeout(watchdog);
  console.log('stat');
});
