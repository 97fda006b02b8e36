// A rejection left by a beforeExit listener is reported before exit.
// rule: before-exit-drains
// features: promise process-events
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('beforeExit', () => Promise.reject('at the end'));
process.on('exit', () => console.log('exit'));
