// readFile of a directory fails only at its read trip, and closes before it reports the error.
// rule: fs-trip-count
// features: immediate fs
const fs = require('node:fs');

fs.readFile('.', (error) => console.log(error.code));
function count(iteration) {
  console.log('iteration', iteration);
  if (iteration < 3) setImmediate(count, iteration + 1);
}
setImmediate(count, 1);
