// A tick that a microtask of the main script queues runs before any fs callback.
// rule: tick-before-loop
// features: promise next-tick fs

const fs = require('node:fs');

fs.stat('.', () => console.log('stat'));
Promise.resolve().then(() => process.nextTick(() => console.log('tick')));
