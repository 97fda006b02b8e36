// An uncaughtException listener gets an exit listener's exception, but cannot restart the loop.
// rule: exit-listener-throws
// features: immediate process-events
process.on('uncaughtException', (error) => {
  console.log('handled', error.message);
  setImmediate(() => console.log('immediate'));
});
process.on('exit', () => {
  throw new Error('in listener');
});
