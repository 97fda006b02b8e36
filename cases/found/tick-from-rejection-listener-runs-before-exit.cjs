// A tick that an unhandledRejection listener queues runs although nothing else is pending.
// rule: rejection-waits-for-drain
// features: promise next-tick process-events

process.on('unhandledRejection', () => {
  console.log('unhandled');
  process.nextTick(() => console.log('tick'));
});
Promise.reject(new Error('lost'));
