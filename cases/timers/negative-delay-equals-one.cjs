// A negative delay neither jumps the queue nor counts by its size.
// rule: timer-delay-out-of-range
// features: timeout
setTimeout(() => console.log('before'), 1);
setTimeout(() => console.log('negative'), -200);
setTimeout(() => console.log('after'), 1);
