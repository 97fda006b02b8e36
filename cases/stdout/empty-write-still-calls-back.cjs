// Writing an empty string, as programs do to flush, calls back from a tick like any write.
// rule: stdout-callback-is-tick
// features: next-tick stdout-write
process.stdout.write('', () => console.log('flushed'));
process.nextTick(() => console.log('tick'));
console.log('returned');
