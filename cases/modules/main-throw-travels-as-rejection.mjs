// When an ES module main throws, queued promise jobs run before the handler and ticks after it.
// rule: esm-throw-is-rejection
// features: promise next-tick process-events esm
process.on('uncaughtException', (error) => console.log('handler', error.message));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
throw new Error('from main');
