// Ticks of an ES module main still precede its immediates and its overdue timeouts.
// rule: tick-before-loop
// features: next-tick timeout immediate date esm
setTimeout(() => console.log('loop callback'), 1);
setImmediate(() => console.log('loop callback'));
process.nextTick(() => console.log('tick'));
const end = Date.now() + 5;
while (Date.now() < end);
