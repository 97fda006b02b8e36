// The script's rejection is reported before a timer that is already due.
// rule: rejection-waits-for-drain
// features: promise timeout process-events date
process.on('unhandledRejection', () => console.log('unhandled'));
setTimeout(() => console.log('timeout'), 1);
for (const end = Date.now() + 5; Date.now() < end; );
Promise.reject(new Error('in script'));
