// An async timer callback that throws is reported as a rejection before the next due timer.
// rule: rejection-waits-for-drain
// features: promise timeout process-events date
process.on('uncaughtException', () => console.log('uncaughtException'));
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
setTimeout(async () => {
  throw 'first timer';
}, 1);
setTimeout(() => console.log('second timer'), 1);
for (const end = Date.now() + 5; Date.now() < end; );
