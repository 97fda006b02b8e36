// An interval does not run at once, but in its turn among the timeouts of its period.
// rule: interval-repeats
// features: timeout interval
setTimeout(() => console.log('timeout before'), 5);
const interval = setInterval(() => {
  console.log('interval');
  clearInterval(interval);
}, 5);
setTimeout(() => console.log('timeout after'), 5);
