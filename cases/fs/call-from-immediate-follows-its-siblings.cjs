// A stat started by one immediate cannot call back before the other immediates of that phase.
// rule: pool-callback-in-poll
// features: immediate date fs
const fs = require('node:fs');

setImmediate(() => {
  fs.stat(__filename, () => console.log('stat'));
  const end = Date.now() + 10;
  while (Date.now() < end);
});
setImmediate(() => console.log('sibling immediate'));
