// After the script throws, its tick and promise job still run before an overdue timer.
// rule: throw-in-main-leftovers
// features: promise next-tick timeout process-events date
process.on('uncaughtException', () => console.log('handled'));
setTimeout(() => console.log('timeout'), 1);
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
for (const end = Date.now() + 5; Date.now() < end; );
throw new Error('in script');
