// A listener added with once takes the first rejection of a batch, and the second is fatal.
// rule: rejection-becomes-exception
// features: promise immediate process-events
process.once('unhandledRejection', (error) => console.log('unhandled', error.message));
Promise.reject(new Error('first'));
Promise.reject(new Error('second'));
setImmediate(() => console.log('immediate'));
