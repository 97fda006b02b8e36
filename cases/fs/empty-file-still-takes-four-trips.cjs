// readFile of an empty file does not skip the read trip.
// rule: fs-trip-count
// features: immediate date fs
const fs = require('node:fs');

fs.writeFileSync('empty', '');
fs.readFile('empty', (error, data) => console.log('read', data.length));
function count(iteration) {
  console.log('iteration', iteration);
  const end = Date.now() + 4;
  while (Date.now() < end);
  if (iteration < 4) setImmediate(count, iteration + 1);
}
setImmediate(count, 1);
