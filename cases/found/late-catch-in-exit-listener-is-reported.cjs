// A handler that an exit listener attaches to a reported rejection still brings rejectionHandled.
// rule: rejection-handled-late
// features: promise process-events

process.on('unhandledRejection', () => console.log('unhandledRejection'));
process.on('rejectionHandled', () => console.log('rejectionHandled'));
const promise = Promise.reject(new Error('late'));
process.on('exit', () => {
  console.log('exit');
  promise.catch(() => console.log('catch'));
});
