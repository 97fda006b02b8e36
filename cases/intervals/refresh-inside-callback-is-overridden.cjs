// A refresh at the end of an interval's slow callback does not move its next run.
// rule: interval-restarts-from-callback-start
// features: timeout interval timer-refresh date
let runs = 0;
const interval = setInterval(() => {
  console.log('run', ++runs);
  if (runs === 2) return clearInterval(interval);
  setTimeout(() => console.log('timeout'), 7);
  for (const end = Date.now() + 6; Date.now() < end; );
  interval.refresh();
}, 6);
