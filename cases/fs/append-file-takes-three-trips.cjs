// appendFile opens, writes and closes, so before Node 26 it cannot call back until the third poll.
// rule: fs-trip-count
// features: immediate date fs
const fs = require('node:fs');

fs.appendFile('log', 'text', () => console.log('appended'));
function count(iteration) {
  console.log('iteration', iteration);
  for (const end = Date.now() + 4; Date.now() < end; );
  if (iteration < 3) setImmediate(count, iteration + 1);
}
setImmediate(count, 1);
