// A rejected async EventTarget listener is an uncaught exception, not an unhandled rejection.
// rule: event-target-error-is-tick
// features: promise microtask process-events event-target
process.on('unhandledRejection', () => console.log('unhandledRejection'));
process.on('uncaughtException', (error) => console.log('uncaughtException', error.message));
const target = new EventTarget();
target.addEventListener('ring', async () => {
  throw new Error('cracked');
});
target.dispatchEvent(new Event('ring'));
queueMicrotask(() => console.log('microtask'));
