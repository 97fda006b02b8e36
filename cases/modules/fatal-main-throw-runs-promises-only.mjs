// An unhandled throw in an ES module main lets queued promise jobs run, but no tick or immediate.
// rule: esm-throw-is-rejection
// features: promise next-tick immediate esm
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
throw new Error('fatal');
