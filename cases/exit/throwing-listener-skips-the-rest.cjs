// An exception in an exit listener skips the later listeners, and exit is not emitted again.
// rule: exit-listener-throws
// features: process-events
process.on('exit', () => {
  console.log('first listener');
  throw new Error('in listener');
});
process.on('exit', () => console.log('second listener'));
