// When an immediate rejects and then throws, the next immediate is still in time to catch the
// rejection.
// rule: throw-in-immediate-resumes
// features: promise immediate process-events
process.on('uncaughtException', () => console.log('handled exception'));
process.on('unhandledRejection', () => console.log('unhandled rejection'));
let rejected;
setImmediate(() => {
  rejected = Promise.reject('caught in time');
  throw new Error('skips the drain');
});
setImmediate(() => rejected.catch(console.log));
