// Only the first late handler of a promise causes rejectionHandled.
// rule: rejection-handled-late
// features: promise immediate process-events
process.on('unhandledRejection', () => {});
process.on('rejectionHandled', () => console.log('handled late'));
const rejected = Promise.reject(new Error('old'));
setImmediate(() => rejected.catch(() => console.log('first catch')));
setImmediate(() => rejected.catch(() => console.log('second catch')));
