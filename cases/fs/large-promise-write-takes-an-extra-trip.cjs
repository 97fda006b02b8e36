// The promise form of writeFile writes 512 KiB a trip, so 1 MiB needs four polls on every version.
// rule: fs-trip-count
// features: promise immediate date fs-promises buffer
const { writeFile } = require('node:fs/promises');

writeFile('large', Buffer.alloc(1024 * 1024)).then(() => console.log('written'));
function count(iteration) {
  if (iteration > 2) console.log('iteration', iteration);
  for (const end = Date.now() + 4; Date.now() < end; );
  if (iteration < 4) setImmediate(count, iteration + 1);
}
setImmediate(count, 1);
