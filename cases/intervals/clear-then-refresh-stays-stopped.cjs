// An interval that clears and then refreshes itself does not run again.
// rule: timer-refresh-after-clear
// features: timeout interval timer-refresh
const interval = setInterval(() => {
  console.log('run');
  clearInterval(interval);
  interval.refresh();
  setTimeout(() => console.log('end'), 4);
}, 1);
