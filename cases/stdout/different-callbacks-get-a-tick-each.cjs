// A tick queued between two writes with different callbacks runs between those callbacks.
// rule: stdout-callback-is-tick
// features: next-tick stdout-write
process.stdout.write('one\n', () => console.log('first written'));
process.nextTick(() => console.log('tick'));
process.stdout.write('two\n', () => console.log('second written'));
