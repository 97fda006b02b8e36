// An fs call made by an exit listener never calls back, even if it has time to finish.
// rule: exit-event
// features: process-events date fs
const fs = require('node:fs');

process.on('exit', () => {
  fs.stat(__filename, () => console.log('stat'));
  const end = Date.now() + 10;
  while (Date.now() < end);
  console.log('exit');
});
