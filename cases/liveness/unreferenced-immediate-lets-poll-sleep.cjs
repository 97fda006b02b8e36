// An unreferenced immediate waits while poll sleeps until the next timer, and then runs before it.
// rule: immediate-unref
// features: timeout immediate timer-ref date
setImmediate(() => {
  const start = Date.now();
  setTimeout(() => console.log('timeout'), 110);
  setImmediate(() => console.log('immediate, after the sleep:', Date.now() - start >= 100)).unref();
});
