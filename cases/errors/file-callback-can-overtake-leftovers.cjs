// After a file callback throws, a second one delivered with it runs before the thrower's tick.
// rule: throw-abandons-drain
// features: next-tick process-events date fs
const fs = require('node:fs');

process.on('uncaughtException', () => console.log('handled'));
let arrivals = 0;
function arrived() {
  console.log('callback', ++arrivals);
  if (arrivals > 1) return;
  process.nextTick(() => console.log('leftover tick'));
  throw new Error('in callback');
}
fs.access(__filename, arrived);
fs.access(__filename, arrived);
for (const end = Date.now() + 10; Date.now() < end; );
