// A timer whose delay is past 31 bits has run by the time that a later 1 ms timer would clear it.
// rule: timer-delay-out-of-range
// features: timeout
const overflowing = setTimeout(() => console.log('2 ** 31'), 2 ** 31);
setTimeout(() => {
  clearTimeout(overflowing);
  console.log('1');
}, 1);
