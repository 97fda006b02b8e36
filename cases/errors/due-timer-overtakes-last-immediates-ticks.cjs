// When a tick of the last immediate throws, the check phase is over, and a due timer precedes the
// other tick.
// rule: throw-abandons-drain
// features: next-tick timeout immediate process-events date
process.on('uncaughtException', () => console.log('handled'));
setImmediate(() => {
  setTimeout(() => console.log('timeout'), 1);
  process.nextTick(() => {
    throw new Error('in tick');
  });
  process.nextTick(() => console.log('abandoned tick'));
  for (const end = Date.now() + 5; Date.now() < end; );
});
