// A tick runs between two overdue timers of different delays.
// rule: drain-between-timers
// features: next-tick timeout date
setTimeout(() => process.nextTick(() => console.log('tick of 1 ms timer')), 1);
setTimeout(() => console.log('2 ms timer'), 2);
for (const end = Date.now() + 6; Date.now() < end; );
