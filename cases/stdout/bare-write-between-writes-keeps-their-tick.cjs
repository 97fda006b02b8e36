// From late Node 20 on, a write without a callback lets the writes around it share one tick.
// rule: stdout-callback-is-tick
// features: next-tick stdout-write
const written = () => console.log('written');
process.stdout.write('one\n', written);
process.stdout.write('bare\n');
process.nextTick(() => console.log('tick'));
process.stdout.write('two\n', written);
