// An interval with an overflowing period repeats every millisecond, and warns once.
// rule: timer-overflow-warning
// features: interval process-events
process.on('warning', (warning) => console.log(warning.name));
let runs = 0;
const interval = setInterval(() => {
  console.log('run', ++runs);
  if (runs === 2) clearInterval(interval);
}, 2 ** 31);
