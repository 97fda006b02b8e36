// The callback of a failed call runs in poll too, so its immediate beats its overdue timeout.
// rule: pool-callback-in-poll
// features: timeout immediate date fs
const fs = require('node:fs');

fs.unlink('absent', (error) => {
  console.log(error.code);
  setTimeout(() => console.log('timeout'), 1);
  setImmediate(() => console.log('immediate'));
  const end = Date.now() + 5;
  while (Date.now() < end);
});
