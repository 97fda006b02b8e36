// After a run an interval goes behind a younger timeout of its period.
// rule: interval-requeued-after-callback
// features: timeout interval date
let runs = 0;
const interval = setInterval(() => {
  console.log('run', ++runs);
  if (runs === 2) clearInterval(interval);
}, 6);
for (const end = Date.now() + 4; Date.now() < end; );
setTimeout(() => console.log('timeout'), 6);
