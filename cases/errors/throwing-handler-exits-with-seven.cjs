// A listener that throws is not called again, and the process ends with code 7 and no exit event.
// rule: uncaught-handler-throws
// features: timeout process-events
process.on('exit', () => console.log('exit'));
process.on('uncaughtException', (error) => {
  console.log('handler', error.message);
  throw new Error('second');
});
setTimeout(() => console.log('timeout'), 1);
throw new Error('first');
