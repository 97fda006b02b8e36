// Unlike an empty read, an empty write makes a pool trip.
// rule: pool-callback-in-poll
// features: immediate fs
const fs = require('node:fs');

const fd = fs.openSync('note', 'w');
fs.stat('note', () => {
  fs.write(fd, '', (error, bytes) => console.log('wrote', bytes));
  setImmediate(() => console.log('immediate'));
});
