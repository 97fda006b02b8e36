// The promise jobs of one run of an interval end before the next run.
// rule: drain-between-timers
// features: promise interval
let runs = 0;
const interval = setInterval(async () => {
  const run = ++runs;
  if (run === 2) clearInterval(interval);
  console.log('start', run);
  await null;
  console.log('end', run);
}, 1);
