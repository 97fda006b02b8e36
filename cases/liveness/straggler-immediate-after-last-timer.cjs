// An unreferenced immediate left by the last timer runs on Node 18, and not from Node 20 on.
// rule: liveness-test-position
// features: timeout immediate timer-ref
// Set from an immediate, the timer cannot run in the opening timer phase.
setImmediate(() => {
  setTimeout(() => {
    setImmediate(() => console.log('straggler')).unref();
    console.log('last timer');
  }, 5);
});
