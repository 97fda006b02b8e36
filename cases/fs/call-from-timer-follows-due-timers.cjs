// A stat started by one timer cannot call back before another timer of the same pass.
// rule: pool-callback-in-poll
// features: timeout date fs
const fs = require('node:fs');

function block() {
  const end = Date.now() + 6;
  while (Date.now() < end);
}
setTimeout(() => {
  fs.stat(__filename, () => console.log('stat'));
  block();
}, 1);
setTimeout(() => console.log('second timer'), 1);
block();
