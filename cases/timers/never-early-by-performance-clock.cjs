// performance.now() sees a timer's whole delay, to within the millisecond that the loop rounds off.
// rule: timer-delay-is-minimum
// features: timeout performance
const start = performance.now();
setTimeout(() => console.log('waited in full:', performance.now() - start >= 109), 110);
