// A timeout signal fires if a referenced timer outlasts it, and otherwise only when the loop runs
// late.
// rule: abort-timeout-is-unreferenced
// features: timeout process-events abort
const early = AbortSignal.timeout(5);
const late = AbortSignal.timeout(250);
early.onabort = () => console.log('early signal');
late.onabort = () => console.log('late signal');
setTimeout(() => console.log('timeout'), 110);
process.on('exit', () => console.log('exit'));
