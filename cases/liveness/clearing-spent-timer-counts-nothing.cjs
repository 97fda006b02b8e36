// Clearing a timer that has run does not release the hold of another.
// rule: timer-clear-ignores-others
// features: timeout
const spent = setTimeout(() => console.log('first'), 1);
setTimeout(() => {
  setTimeout(() => console.log('still held'), 10);
  clearTimeout(spent);
}, 2);
