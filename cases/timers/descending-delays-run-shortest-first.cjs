// Timers set longest first run shortest first unless the script stalls, and the longest takes its
// full delay.
// rule: timer-delay-is-minimum
// features: timeout date
const start = Date.now();
setTimeout(() => console.log('long, waited in full:', Date.now() - start >= 219), 220);
setTimeout(() => console.log('medium'), 110);
setTimeout(() => console.log('short'), 5);
