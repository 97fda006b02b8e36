// Two file callbacks that are ready together each get a drain of their own.
// rule: drain-after-each-callback
// features: microtask next-tick date fs
const fs = require('node:fs');

let arrivals = 0;
function arrived() {
  const number = ++arrivals;
  console.log('callback', number);
  queueMicrotask(() => console.log('microtask', number));
  process.nextTick(() => console.log('tick', number));
}
fs.access(__filename, arrived);
fs.access(__filename, arrived);
for (const end = Date.now() + 10; Date.now() < end; );
