// A handler attached by a tick that a microtask queued causes neither rejection event.
// rule: rejection-waits-for-drain
// features: promise microtask next-tick process-events
process.on('unhandledRejection', () => console.log('unhandled'));
process.on('rejectionHandled', () => console.log('handled late'));
const rejected = Promise.reject('caught');
queueMicrotask(() => process.nextTick(() => rejected.catch(console.log)));
