// A timeout that falls due in one pool callback gets ahead of the next only behind a check phase.
// rule: pool-batch-is-detached
// features: timeout immediate date fs
const fs = require('node:fs');

let finished = 0;
function done() {
  if (++finished === 2) return console.log('second job');
  setTimeout(() => console.log('timeout'), 1);
  setImmediate(() => console.log('immediate'));
  const end = Date.now() + 5;
  while (Date.now() < end);
}
fs.stat(__filename, done);
fs.stat(__filename, done);
