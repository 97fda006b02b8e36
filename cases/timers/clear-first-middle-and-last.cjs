// Clearing the first, a middle and the last timer of a delay leaves the rest, and a newcomer, in
// order.
// rule: timer-clear
// features: timeout
const timers = [1, 2, 3, 4, 5].map((number) => setTimeout(() => console.log(number), 2));
clearTimeout(timers[0]);
clearTimeout(timers[2]);
clearTimeout(timers[4]);
setTimeout(() => console.log(6), 2);
