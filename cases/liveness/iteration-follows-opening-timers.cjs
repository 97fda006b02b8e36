// A whole iteration follows the opening timer phase, even when that left nothing referenced.
// rule: liveness-test-position
// features: timeout immediate timer-ref date
setTimeout(() => {
  setImmediate(() => console.log('unreferenced immediate')).unref();
  console.log('overdue timer');
}, 1);
for (const end = Date.now() + 5; Date.now() < end; );
