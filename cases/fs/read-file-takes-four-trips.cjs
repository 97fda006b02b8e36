// readFile opens, stats, reads and closes in four trips, so three iterations pass before its
// callback.
// rule: fs-trip-count
// features: immediate date fs
const fs = require('node:fs');

fs.readFile(__filename, () => console.log('read'));
function count(iteration) {
  console.log('iteration', iteration);
  const end = Date.now() + 4;
  while (Date.now() < end);
  if (iteration < 4) setImmediate(count, iteration + 1);
}
setImmediate(count, 1);
