// With only an uncaughtException listener, each rejection of a batch arrives there with its own
// origin.
// rule: rejection-becomes-exception
// features: promise next-tick process-events
process.on('uncaughtException', (error, origin) => {
  console.log(origin, error.message);
  process.nextTick(() => console.log('tick', error.message));
});
Promise.reject(new Error('a'));
Promise.reject(new Error('b'));
