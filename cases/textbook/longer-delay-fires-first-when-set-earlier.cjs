// A 10 ms timeout precedes a 5 ms one that was set 12 ms after it.
// rule: timer-start-reads-clock
// features: timeout date
setTimeout(() => console.log('10 ms'), 10);
const end = Date.now() + 12;
while (Date.now() < end);
setTimeout(() => console.log('5 ms'), 5);
