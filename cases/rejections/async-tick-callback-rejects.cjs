// An async tick callback that throws does not abandon the drain, and is reported at its end.
// rule: rejection-waits-for-drain
// features: promise next-tick process-events
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.nextTick(async () => {
  throw 'async tick';
});
process.nextTick(() => console.log('next tick'));
