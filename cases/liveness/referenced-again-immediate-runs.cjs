// An immediate that is unreferenced twice and referenced once holds the process.
// rule: ref-is-a-flag
// features: immediate timer-ref
setImmediate(() => console.log('immediate'))
  .unref()
  .unref()
  .ref();
