// The callback of a write made by a timer runs before the next timer of the same pass.
// rule: stdout-callback-is-tick
// features: timeout stdout-write
setTimeout(() => process.stdout.write('first timer\n', () => console.log('written')), 2);
setTimeout(() => console.log('second timer'), 2);
