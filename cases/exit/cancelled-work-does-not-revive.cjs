// A timer that one beforeExit listener sets and the next one clears brings no second round.
// rule: before-exit-revives-loop
// features: timeout process-events
let timer;
process.once('beforeExit', () => (timer = setTimeout(() => console.log('timeout'), 1)));
process.on('beforeExit', () => {
  console.log('beforeExit');
  clearTimeout(timer);
});
