// A timeout of the same delay, set late in an interval's callback, runs before the next run that
// was due sooner.
// rule: interval-requeued-after-callback
// features: timeout interval date
let runs = 0;
const interval = setInterval(() => {
  console.log('run', ++runs);
  if (runs === 2) return clearInterval(interval);
  for (const end = Date.now() + 5; Date.now() < end; );
  setTimeout(() => console.log('timeout'), 8);
}, 8);
