// A pending timer is enough to give an unreferenced immediate its check phase, on the way to that
// timer.
// rule: immediate-unref
// features: timeout immediate timer-ref
setImmediate(() => {
  setTimeout(() => console.log('timeout'), 20);
  setImmediate(() => console.log('unreferenced immediate')).unref();
});
