// Clearing one timer twice does not release the hold of another.
// rule: timer-clear-ignores-others
// features: timeout
const timer = setTimeout(() => console.log('cleared'), 5);
setTimeout(() => console.log('still held'), 10);
clearTimeout(timer);
clearTimeout(timer);
