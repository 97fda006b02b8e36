// An exception in the script ends the process with code 1 before any queued callback.
// rule: uncaught-exception-is-fatal
// features: promise next-tick timeout
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
setTimeout(() => console.log('timeout'), 0);
console.log('throwing');
throw new Error('fatal');
