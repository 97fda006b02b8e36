// Writes with different callbacks call back in order, with a tick queued between them in its place.
// rule: stdout-callback-is-tick
// features: next-tick stdout-write
process.stdout.write('one\n', () => console.log('one written'));
process.nextTick(() => console.log('tick'));
process.stdout.write('two\n', () => console.log('two written'));
