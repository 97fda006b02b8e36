// A lone unreferenced immediate runs only on versions whose ES module main runs inside the loop.
// rule: esm-entry-phase
// features: immediate timer-ref process-events esm
setImmediate(() => console.log('immediate')).unref();
process.on('exit', () => console.log('exit'));
