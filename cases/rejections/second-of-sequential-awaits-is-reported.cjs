// A promise that rejects while its owner awaits another is reported, although the owner catches it
// later.
// rule: rejection-handled-late
// features: promise timeout process-events
process.on('unhandledRejection', () => console.log('unhandled'));
process.on('rejectionHandled', () => console.log('handled late'));
(async () => {
  const slow = new Promise((resolve) => setTimeout(resolve, 2));
  const failing = Promise.reject('caught');
  await slow;
  try {
    await failing;
  } catch (reason) {
    console.log(reason);
  }
})();
