// A handled exception in the last timer brings one more check phase, and no more.
// rule: handled-throw-forces-check-phase
// features: timeout immediate timer-ref process-events
process.on('uncaughtException', () => console.log('handled'));
setImmediate(() => {
  setTimeout(() => {
    setImmediate(() => {
      console.log('extra check phase');
      setImmediate(() => console.log('another check phase')).unref();
    }).unref();
    throw new Error('in timer');
  }, 1);
});
