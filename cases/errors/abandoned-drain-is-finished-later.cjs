// Ticks and promise jobs behind a throwing tick still run, in order, when nothing else is pending.
// rule: throw-abandons-drain
// features: promise next-tick process-events
process.on('uncaughtException', () => console.log('handled'));
process.on('beforeExit', () => console.log('beforeExit'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => {
  throw new Error('in tick');
});
process.nextTick(() => console.log('abandoned tick'));
