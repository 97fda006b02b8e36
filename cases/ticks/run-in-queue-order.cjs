// Ticks run first in, first out.
// rule: tick-fifo
// features: next-tick
process.nextTick(() => console.log('first'));
process.nextTick(() => console.log('second'));
process.nextTick(() => console.log('third'));
