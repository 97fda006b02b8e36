// An unreferenced immediate that the dead loop left behind runs once beforeExit has revived it.
// rule: before-exit-revives-loop
// features: immediate timer-ref process-events
setImmediate(() => console.log('straggler')).unref();
process.once('beforeExit', () => {
  console.log('beforeExit');
  setImmediate(() => console.log('reviver'));
});
