// When the tick of an earlier console.log has run, a write no longer joins the one that is waiting.
// rule: stdout-callback-is-tick
// features: next-tick stdout-write
const written = () => console.log('written');
console.log('log');
process.nextTick(() => process.stdout.write('two\n', written));
process.stdout.write('one\n', written);
process.nextTick(() => console.log('tick'));
