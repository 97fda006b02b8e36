// Twelve timers of rising delays stay in order when some in the middle are cleared.
// rule: timer-deadline-order
// features: timeout date
const fired = [];
const timers = [];
for (let delay = 1; delay <= 12; delay++) timers.push(setTimeout(() => fired.push(delay), delay));
setTimeout(() => console.log(fired.join(' ')), 13);
for (const index of [3, 0, 8, 5]) clearTimeout(timers[index]);
for (const end = Date.now() + 17; Date.now() < end; );
