// An unreferenced immediate queued in the last check phase never gets one of its own.
// rule: immediate-unref
// features: immediate timer-ref
setImmediate(() => {
  setImmediate(() => console.log('nested')).unref();
  console.log('outer');
});
