// readFile takes 512 KiB a trip, so a file of 1 MiB needs one iteration more than a small one.
// rule: fs-trip-count
// features: immediate date fs buffer
const fs = require('node:fs');

fs.writeFileSync('large', Buffer.alloc(1024 * 1024));
fs.readFile('large', (error, data) => console.log('read', data.length));
function count(iteration) {
  if (iteration > 2) console.log('iteration', iteration);
  const end = Date.now() + 4;
  while (Date.now() < end);
  if (iteration < 5) setImmediate(count, iteration + 1);
}
setImmediate(count, 1);
