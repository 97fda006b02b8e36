// A promise job queued by the listener runs before the next immediate.
// rule: rejection-waits-for-drain
// features: promise immediate process-events
process.on('unhandledRejection', async () => {
  await null;
  console.log('listener continued');
});
setImmediate(() => Promise.reject(new Error('first')));
setImmediate(() => console.log('next immediate'));
