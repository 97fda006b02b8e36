// Every listener is called before a tick that the first listener queued.
// rule: uncaught-exception-handler
// features: next-tick process-events
process.on('uncaughtException', () => {
  console.log('first listener');
  process.nextTick(() => console.log('tick'));
});
process.on('uncaughtException', () => console.log('second listener'));
throw new Error('handled');
