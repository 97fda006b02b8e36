// A read of zero bytes skips the pool and calls back from a tick.
// rule: fs-answers-without-pool
// features: promise next-tick fs buffer
const fs = require('node:fs');

const fd = fs.openSync(__filename, 'r');
Promise.resolve().then(() => console.log('promise'));
fs.read(fd, Buffer.alloc(4), 0, 0, 0, (error, bytes) => console.log('read', bytes));
process.nextTick(() => console.log('later tick'));
console.log('returned');
