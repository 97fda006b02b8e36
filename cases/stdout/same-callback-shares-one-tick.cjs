// Two writes in a row with the same callback report together, ahead of a tick queued between them.
// rule: stdout-callback-is-tick
// features: next-tick stdout-write
const written = () => console.log('written');
process.stdout.write('one\n', written);
process.nextTick(() => console.log('tick'));
process.stdout.write('two\n', written);
