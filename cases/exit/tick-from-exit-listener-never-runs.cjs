// A tick queued by an exit listener never runs.
// rule: exit-event
// features: next-tick process-events
process.on('exit', () => {
  process.nextTick(() => console.log('tick'));
  console.log('exit');
});
