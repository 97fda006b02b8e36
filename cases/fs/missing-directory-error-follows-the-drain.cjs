// The error for a missing directory comes from the pool, after the script's ticks and microtasks.
// rule: pool-callback-in-poll
// features: microtask next-tick fs
const { readdir } = require('node:fs');

readdir('absent', (error) => console.log('callback', error.code));
queueMicrotask(() => console.log('microtask'));
process.nextTick(() => console.log('tick'));
console.log('returned');
