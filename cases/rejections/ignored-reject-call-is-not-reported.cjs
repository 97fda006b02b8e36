// Rejecting a promise that is already resolved reports nothing.
// rule: rejection-reported
// features: promise process-events
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
new Promise((resolve, reject) => {
  resolve();
  reject('too late');
});
new Promise((_, reject) => {
  reject('first');
  reject('second');
});
