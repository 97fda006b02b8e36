// The report waits until ticks and microtasks that queue each other have all run out.
// rule: rejection-waits-for-drain
// features: promise microtask next-tick process-events
process.on('unhandledRejection', () => console.log('unhandled'));
Promise.reject(new Error('early'));
queueMicrotask(() => {
  process.nextTick(() => {
    console.log('tick from microtask');
    queueMicrotask(() => console.log('microtask from tick'));
  });
});
