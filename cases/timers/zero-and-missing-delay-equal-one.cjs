// Delays of 1, 0 and none at all are one and the same, so such timers run in the order set.
// rule: timer-delay-out-of-range
// features: timeout
const print = (label) => () => console.log(label);
setTimeout(print('1'), 1);
setTimeout(print('0'), 0);
setTimeout(print('missing'));
setTimeout(print('1 again'), 1);
