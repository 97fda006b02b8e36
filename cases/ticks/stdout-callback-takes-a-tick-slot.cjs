// A write's callback runs among the ticks, in the place of the write, and before microtasks.
// rule: stdout-callback-is-tick
// features: microtask next-tick stdout-write
queueMicrotask(() => console.log('microtask'));
process.nextTick(() => console.log('tick before'));
process.stdout.write('text\n', () => console.log('written'));
process.nextTick(() => console.log('tick after'));
