// writeFile opens, writes and closes in three trips, so two iterations pass before its callback.
// rule: fs-trip-count
// features: immediate date fs
const fs = require('node:fs');

fs.writeFile('note', 'text', () => console.log('written'));
function count(iteration) {
  console.log('iteration', iteration);
  const end = Date.now() + 4;
  while (Date.now() < end);
  if (iteration < 3) setImmediate(count, iteration + 1);
}
setImmediate(count, 1);
