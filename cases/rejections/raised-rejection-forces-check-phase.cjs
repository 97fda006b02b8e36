// A rejection handled as an exception starts the loop, so an unreferenced immediate runs.
// rule: handled-throw-forces-check-phase
// features: promise immediate timer-ref process-events
process.on('uncaughtException', () => console.log('handled'));
setImmediate(() => console.log('unreferenced immediate')).unref();
Promise.reject(new Error('raised'));
