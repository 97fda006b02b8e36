// An exception from a write's callback is an uncaught exception, and stdout goes on working.
// rule: stdout-callback-is-tick
// features: immediate process-events stdout-write
process.on('uncaughtException', (error) => console.log('handler', error.message));
process.stdout.write('text\n', () => {
  throw new Error('callback');
});
setImmediate(() => console.log('immediate'));
