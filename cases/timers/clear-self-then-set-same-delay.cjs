// A timer that clears itself while running can still start a successor with the same delay.
// rule: timer-clear
// features: timeout
const timer = setTimeout(() => {
  clearTimeout(timer);
  setTimeout(() => console.log('successor'), 2);
  console.log('still running');
}, 2);
