// An I/O callback that runs until 5 ms past the deadline of a 100 ms timeout delays it by as much.
// rule: timer-delay-is-minimum
// features: timeout date fs
const fs = require('node:fs');

fs.access(__filename, () => {
  const start = Date.now();
  setTimeout(() => console.log('timer, at least 105 ms:', Date.now() - start >= 105), 100);
  while (Date.now() < start + 105);
  console.log('callback end');
});
