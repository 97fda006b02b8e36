// A rejection that its own listener takes does not start the loop for an unreferenced immediate.
// rule: dead-loop-runs-nothing
// features: promise immediate timer-ref process-events
process.on('unhandledRejection', () => console.log('unhandled'));
setImmediate(() => console.log('unreferenced immediate')).unref();
Promise.reject(new Error('reported'));
