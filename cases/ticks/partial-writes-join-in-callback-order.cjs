// Pieces written by the script, a tick and a microtask join a logged line in that order.
// rule: logging-keeps-order
// features: microtask next-tick stdout-write
queueMicrotask(() => console.log('microtask'));
process.nextTick(() => process.stdout.write('tick, '));
process.stdout.write('script, ');
