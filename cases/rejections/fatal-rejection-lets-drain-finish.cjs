// Unlike an exception, an unhandled rejection lets ticks and microtasks finish before the process
// dies.
// rule: rejection-becomes-exception
// features: promise microtask next-tick immediate process-events
process.on('exit', (code) => console.log('exit', code));
process.on('beforeExit', () => console.log('beforeExit'));
Promise.reject(new Error('fatal'));
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
setImmediate(() => console.log('immediate'));
