// A throw after a top-level await goes to uncaughtException, not to the unhandledRejection
// listener.
// rule: esm-throw-is-rejection
// features: promise immediate process-events esm top-level-await
process.on('unhandledRejection', () => console.log('unhandledRejection'));
process.on('uncaughtException', (error, origin) => console.log('uncaught', error.message, origin));
await new Promise((resolve) => setImmediate(resolve));
setImmediate(() => console.log('loop goes on'));
throw new Error('late');
