// A delay that is not a number takes its turn among the 1 ms timers.
// rule: timer-delay-out-of-range
// features: timeout
setTimeout(() => console.log('before'), 1);
setTimeout(() => console.log('NaN'), NaN);
setTimeout(() => console.log('text with a unit'), '200ms');
setTimeout(() => console.log('after'), 1);
