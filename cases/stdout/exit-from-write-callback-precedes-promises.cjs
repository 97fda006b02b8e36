// Exiting from a write's callback ends the process before a promise job that was queued earlier.
// rule: stdout-callback-is-tick
// features: promise process-exit stdout-write
Promise.resolve().then(() => console.log('promise'));
process.stdout.write('goodbye\n', () => process.exit(0));
