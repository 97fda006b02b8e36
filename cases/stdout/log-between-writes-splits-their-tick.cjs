// A console.log between two writes with the same callback gives the second write a tick of its own.
// rule: stdout-callback-is-tick
// features: next-tick stdout-write
const written = () => console.log('written');
process.stdout.write('one\n', written);
console.log('log');
process.nextTick(() => console.log('tick'));
process.stdout.write('two\n', written);
