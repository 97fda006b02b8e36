// With no loop work at all, beforeExit still waits for the script's ticks and promise jobs.
// rule: before-exit-when-idle
// features: promise next-tick process-events
process.on('beforeExit', () => console.log('beforeExit'));
Promise.resolve().then(() => process.nextTick(() => console.log('tick from promise job')));
