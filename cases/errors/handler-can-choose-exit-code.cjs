// A listener that sets exitCode lets pending work finish, and the process ends with that code.
// rule: uncaught-exception-handler
// features: timeout process-events process-exit
process.on('uncaughtException', () => {
  process.exitCode = 3;
});
setTimeout(() => console.log('pending timer'), 2);
throw new Error('handled');
