// A timer races one that is 1 ms shorter and set just after it, but both precede a longer third.
// rule: timer-start-reads-clock
// features: timeout
const after = (delay) => setTimeout(() => console.log(delay, 'ms'), delay);
after(6);
after(5);
after(7);
