// A handled exception starts a loop that would not have run, so an unreferenced immediate runs.
// rule: handled-throw-forces-check-phase
// features: immediate timer-ref process-events
process.on('uncaughtException', () => console.log('handled'));
setImmediate(() => console.log('unreferenced immediate')).unref();
throw new Error('in script');
