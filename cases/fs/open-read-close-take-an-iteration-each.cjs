// A check phase separates each step of a chain of open, read and close.
// rule: pool-batch-is-detached
// features: immediate fs buffer
const fs = require('node:fs');

function step(name) {
  console.log(name);
  setImmediate(() => console.log('immediate after', name));
}
fs.open(__filename, 'r', (error, fd) => {
  fs.read(fd, Buffer.alloc(2), 0, 2, 0, () => {
    fs.close(fd, () => step('close'));
    step('read');
  });
  step('open');
});
