// A listener's tick and promise job run, in that order, without a second beforeExit.
// rule: before-exit-drains
// features: promise next-tick process-events
process.on('beforeExit', () => {
  console.log('beforeExit');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
process.on('exit', () => console.log('exit'));
