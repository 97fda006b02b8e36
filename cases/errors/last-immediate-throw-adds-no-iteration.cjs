// The check phase forced by a throwing last immediate is the current one, so no further iteration
// follows.
// rule: throw-in-last-immediate
// features: immediate timer-ref process-events
process.on('uncaughtException', () => console.log('handled'));
setImmediate(() => {
  setImmediate(() => {
    console.log('pulled in');
    setImmediate(() => console.log('next iteration')).unref();
  }).unref();
  throw new Error('last');
});
