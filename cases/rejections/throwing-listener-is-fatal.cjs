// An exception from the listener ends the process with code 1.
// rule: uncaught-exception-is-fatal
// features: promise immediate process-events
process.on('unhandledRejection', (reason) => {
  console.log('rethrowing');
  throw reason;
});
Promise.reject(new Error('fatal'));
setImmediate(() => console.log('immediate'));
