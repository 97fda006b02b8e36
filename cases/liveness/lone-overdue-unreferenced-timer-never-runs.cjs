// An unreferenced timer does not run even though it expired before the script ended.
// rule: dead-loop-runs-nothing
// features: timeout timer-ref process-events date
process.on('exit', () => console.log('exit'));
setTimeout(() => console.log('timeout'), 2).unref();
for (const end = Date.now() + 12; Date.now() < end; );
console.log('script ends');
