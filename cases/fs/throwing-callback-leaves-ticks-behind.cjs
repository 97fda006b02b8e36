// The ticks of a throwing fs callback wait, so a second completion of the batch can overtake them.
// rule: throw-abandons-drain
// features: next-tick process-events date fs
const fs = require('node:fs');

process.on('uncaughtException', () => console.log('handler'));
let calls = 0;
function done() {
  console.log('callback', ++calls);
  if (calls > 1) return;
  process.nextTick(() => console.log('leftover tick'));
  throw new Error('first');
}
fs.stat(__filename, done);
fs.stat(__filename, done);
const end = Date.now() + 10;
while (Date.now() < end);
