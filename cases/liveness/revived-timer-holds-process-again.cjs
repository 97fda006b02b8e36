// A spent timer that a beforeExit listener refreshes keeps the process alive for another run.
// rule: timer-refresh-revives
// features: timeout timer-refresh process-events
const timer = setTimeout(() => console.log('timeout'), 3);
process.once('beforeExit', () => {
  console.log('refreshing');
  timer.refresh();
});
