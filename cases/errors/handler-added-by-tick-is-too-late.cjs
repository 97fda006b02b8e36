// A listener that a tick would add does not save the script's own exception.
// rule: uncaught-exception-is-fatal
// features: next-tick process-events
process.nextTick(() => process.on('uncaughtException', () => console.log('handled')));
console.log('throwing');
throw new Error('fatal');
