// A rejection that stays unhandled is not reported again in later turns.
// rule: rejection-reported
// features: promise immediate process-events
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
Promise.reject('once');
setImmediate(() => {
  console.log('first turn');
  setImmediate(() => console.log('second turn'));
});
