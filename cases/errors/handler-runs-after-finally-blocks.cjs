// The listener runs once the stack has unwound, with the error and its origin.
// rule: uncaught-exception-handler
// features: timeout process-events
process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
setTimeout(() => {
  try {
    throw new Error('oops');
  } finally {
    console.log('finally');
  }
}, 1);
