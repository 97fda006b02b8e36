// A timeout, an immediate and a file callback started by an exit listener never run.
// rule: exit-event
// features: timeout immediate process-events date fs
const fs = require('node:fs');

process.on('exit', () => {
  setTimeout(() => console.log('timeout'), 1);
  setImmediate(() => console.log('immediate'));
  fs.stat(__filename, () => console.log('stat'));
  for (const end = Date.now() + 5; Date.now() < end; );
  console.log('exit');
});
