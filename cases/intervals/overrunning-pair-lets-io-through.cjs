// Two intervals that each outlast their period let a file callback in, between whole rounds.
// rule: timer-run-fixes-now
// features: interval date fs
const fs = require('node:fs');

let calls = 0;
function finish(message) {
  for (const interval of intervals) clearInterval(interval);
  console.log(message);
}
function overrun() {
  calls++;
  if (calls === 1) fs.stat(__filename, () => finish(`stat, between rounds: ${calls % 2 === 0}`));
  if (calls === 16) return finish('gave up on stat');
  for (const end = Date.now() + 6; Date.now() < end; );
}
const intervals = [setInterval(overrun, 3), setInterval(overrun, 3)];
for (const end = Date.now() + 7; Date.now() < end; );
