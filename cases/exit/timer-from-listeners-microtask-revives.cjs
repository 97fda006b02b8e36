// The loop's liveness is tested after the drain, so a timer set after an await still revives it.
// rule: before-exit-drains
// features: promise timeout process-events
process.once('beforeExit', async () => {
  await null;
  setTimeout(() => console.log('timeout'), 1);
});
process.on('beforeExit', () => console.log('beforeExit'));
