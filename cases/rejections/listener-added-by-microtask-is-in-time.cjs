// A listener that is added later in the same drain still gets the report.
// rule: rejection-waits-for-drain
// features: promise microtask process-events
Promise.reject('reported');
queueMicrotask(() => process.on('unhandledRejection', (reason) => console.log(reason)));
