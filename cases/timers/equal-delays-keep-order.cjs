// Timers of one delay run in the order in which they were set.
// rule: timer-same-delay-fifo
// features: timeout
for (const name of ['north', 'east', 'south', 'west']) setTimeout(() => console.log(name), 3);
