// Ticks and microtasks of one fs callback run before the next callback, even in the same batch.
// rule: drain-after-each-callback
// features: microtask next-tick date fs
const fs = require('node:fs');

function done() {
  console.log('callback');
  process.nextTick(() => console.log('tick'));
  queueMicrotask(() => console.log('microtask'));
}
fs.stat(__filename, done);
fs.stat(__filename, done);
const end = Date.now() + 5;
while (Date.now() < end);
