// A promise job of the first beforeExit listener waits for the second listener.
// rule: before-exit-drains
// features: promise process-events
process.on('beforeExit', () => Promise.resolve().then(() => console.log('job of first')));
process.on('beforeExit', () => console.log('second listener'));
