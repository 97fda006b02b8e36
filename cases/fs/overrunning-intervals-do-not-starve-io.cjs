// Two intervals that overrun their period still let a stat through, unless the pool is very slow.
// rule: phase-order
// features: interval date fs
const fs = require('node:fs');

let turns = 0;
const intervals = [setInterval(overrun, 3), setInterval(overrun, 3)];
function finish(line) {
  for (const interval of intervals) clearInterval(interval);
  console.log(line);
}
function overrun() {
  turns++;
  if (turns === 1) fs.stat(__filename, () => finish('stat'));
  if (turns === 20) return finish('gave up');
  const end = Date.now() + 6;
  while (Date.now() < end);
}
