// A timeout of the same delay, set by a promise job of an interval, runs after the next run.
// rule: interval-requeued-after-callback
// features: promise timeout interval
let runs = 0;
const interval = setInterval(() => {
  console.log('run', ++runs);
  if (runs === 2) return clearInterval(interval);
  Promise.resolve().then(() => setTimeout(() => console.log('timeout'), 4));
}, 4);
