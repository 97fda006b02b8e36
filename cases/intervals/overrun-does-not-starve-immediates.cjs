// An interval whose callback outlasts its period still yields to the check phase after each run.
// rule: timer-run-fixes-now
// features: interval immediate date
let runs = 0;
const interval = setInterval(() => {
  console.log('run', ++runs);
  if (runs === 2) clearInterval(interval);
  setImmediate(() => console.log('immediate'));
  for (const end = Date.now() + 7; Date.now() < end; );
}, 2);
