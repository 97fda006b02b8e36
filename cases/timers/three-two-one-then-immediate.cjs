// Timeouts of 3, 2 and 1 ms and an immediate race each other, and all follow a tick.
// rule: timer-start-reads-clock
// features: next-tick timeout immediate
for (const delay of [3, 2, 1]) setTimeout(() => console.log('timeout', delay), delay);
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
