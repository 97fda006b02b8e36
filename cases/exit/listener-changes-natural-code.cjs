// An exit listener can set the code of a natural end, though later listeners get the old argument.
// rule: exit-code-in-listener
// features: process-events process-exit
process.on('exit', () => (process.exitCode = 5));
process.on('exit', (code) => console.log('argument', code, 'exitCode', process.exitCode));
