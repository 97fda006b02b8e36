// The promise form of readFile needs four trips too.
// rule: fs-trip-count
// features: promise immediate date fs-promises
const { readFile } = require('node:fs/promises');

readFile(__filename).then(() => console.log('read'));
function count(iteration) {
  console.log('iteration', iteration);
  const end = Date.now() + 4;
  while (Date.now() < end);
  if (iteration < 4) setImmediate(count, iteration + 1);
}
setImmediate(count, 1);
