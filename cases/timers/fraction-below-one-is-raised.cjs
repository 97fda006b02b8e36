// A delay of 0.4 is raised to 1 and not cut to 0, so it stays behind an older delay of 1.9.
// rule: timer-delay-out-of-range
// features: timeout
setTimeout(() => console.log('1.9'), 1.9);
setTimeout(() => console.log('0.4'), 0.4);
