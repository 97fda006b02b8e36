// When one of the script's ticks throws, an overdue timer runs before the ticks behind it.
// rule: throw-abandons-drain
// features: next-tick timeout process-events date
process.on('uncaughtException', () => console.log('handled'));
setTimeout(() => console.log('timeout'), 1);
process.nextTick(() => {
  throw new Error('in tick');
});
process.nextTick(() => console.log('abandoned tick'));
for (const end = Date.now() + 5; Date.now() < end; );
