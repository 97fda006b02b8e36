// An interval of period zero lets the check phase run between its calls.
// rule: timer-delay-out-of-range
// features: interval immediate
let runs = 0;
const interval = setInterval(() => {
  const run = ++runs;
  console.log('run', run);
  setImmediate(() => console.log('immediate', run));
  if (run === 3) clearInterval(interval);
}, 0);
