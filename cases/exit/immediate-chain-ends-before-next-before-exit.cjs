// A revived loop runs until it is empty again, not for one iteration only.
// rule: before-exit-revives-loop
// features: immediate process-events
process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', () => {
  setImmediate(() => {
    console.log('immediate');
    setImmediate(() => console.log('nested immediate'));
  });
});
