// clearTimeout stops an interval, and clearInterval stops a timeout.
// rule: timer-clear
// features: timeout interval
const interval = setInterval(() => {
  console.log('interval');
  clearTimeout(interval);
  clearInterval(timeout);
}, 1);
const timeout = setTimeout(() => console.log('timeout'), 1);
