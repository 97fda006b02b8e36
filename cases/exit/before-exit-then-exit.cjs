// beforeExit follows the last timer and precedes exit, whatever the order of the listeners.
// rule: before-exit-when-idle
// features: timeout process-events
process.on('exit', (code) => console.log('exit', code));
process.on('beforeExit', (code) => console.log('beforeExit', code));
setTimeout(() => console.log('timeout'), 3);
