// A second console.log adds no tick, so a write from a tick between the two logs can still be
// joined.
// rule: stdout-callback-is-tick
// features: next-tick stdout-write
const written = () => console.log('written');
console.log('first log');
process.nextTick(() => {
  process.stdout.write('one\n', written);
  process.nextTick(() => console.log('tick'));
});
console.log('second log');
process.nextTick(() => process.stdout.write('two\n', written));
