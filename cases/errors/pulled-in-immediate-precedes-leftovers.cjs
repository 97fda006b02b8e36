// An immediate that a listener queues for a throwing last immediate runs before the thrower's tick.
// rule: throw-in-last-immediate
// features: next-tick immediate process-events
process.on('uncaughtException', () => setImmediate(() => console.log('from listener')));
setImmediate(() => {
  process.nextTick(() => console.log('leftover tick'));
  throw new Error('last');
});
