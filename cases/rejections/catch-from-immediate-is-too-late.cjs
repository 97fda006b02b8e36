// A handler attached by the first immediate comes after the report, and runs before
// rejectionHandled.
// rule: rejection-handled-late
// features: promise immediate process-events
const rejected = Promise.reject('caught');
process.on('unhandledRejection', () => console.log('unhandled'));
process.on('rejectionHandled', (promise) => console.log('handled late', promise === rejected));
setImmediate(() => rejected.catch(console.log));
