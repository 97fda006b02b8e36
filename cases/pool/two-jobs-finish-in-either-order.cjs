// Two jobs in flight together call back in either order, each followed by its own tick.
// rule: pool-jobs-unordered
// features: next-tick fs
const fs = require('node:fs');

for (const name of ['first', 'second']) {
  fs.access(__filename, () => {
    console.log(name);
    process.nextTick(() => console.log('tick of', name));
  });
}
