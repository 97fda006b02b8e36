// A rejection left by one immediate is reported before the next immediate and before its own timer.
// rule: rejection-waits-for-drain
// features: promise timeout immediate process-events
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
const task = async () => {
  throw 'task';
};
setImmediate(() => {
  setTimeout(() => console.log('timeout'), 1);
  task();
});
setImmediate(() => console.log('next immediate'));
