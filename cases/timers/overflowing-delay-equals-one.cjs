// A delay past 31 bits is neither wrapped nor capped, but runs among the 1 ms timers.
// rule: timer-delay-out-of-range
// features: timeout
setTimeout(() => console.log('2 ** 31'), 2 ** 31);
setTimeout(() => console.log('2 ** 32 + 200'), 2 ** 32 + 200);
setTimeout(() => console.log('Infinity'), Infinity);
setTimeout(() => console.log('1'), 1);
