// An exception in a timer set by an executor is uncaught, and does not reject the promise.
// rule: uncaught-exception-handler
// features: promise timeout process-events
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
new Promise(() => {
  setTimeout(() => {
    throw new Error('late');
  }, 1);
}).catch(() => console.log('rejected'));
