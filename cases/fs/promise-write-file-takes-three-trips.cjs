// The promise form of writeFile needs three trips too.
// rule: fs-trip-count
// features: promise immediate date fs-promises
const { writeFile } = require('node:fs/promises');

writeFile('note', 'text').then(() => console.log('written'));
function count(iteration) {
  console.log('iteration', iteration);
  const end = Date.now() + 4;
  while (Date.now() < end);
  if (iteration < 3) setImmediate(count, iteration + 1);
}
setImmediate(count, 1);
