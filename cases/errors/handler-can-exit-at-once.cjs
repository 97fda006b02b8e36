// process.exit() in a listener stops the later listeners and the thrower's tick.
// rule: process-exit-is-immediate
// features: next-tick immediate process-events process-exit
process.on('uncaughtException', () => {
  console.log('exiting');
  process.exit(4);
});
process.on('uncaughtException', () => console.log('second listener'));
setImmediate(() => {
  process.nextTick(() => console.log('tick'));
  throw new Error('handled');
});
