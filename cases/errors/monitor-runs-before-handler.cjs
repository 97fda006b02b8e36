// A monitor is called before a handler that was added earlier.
// rule: uncaught-exception-monitor
// features: process-events
process.on('uncaughtException', () => console.log('handler'));
process.on('uncaughtExceptionMonitor', (error, origin) => {
  console.log('monitor', error.message, origin);
});
throw new Error('seen');
