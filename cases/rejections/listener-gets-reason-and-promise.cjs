// The listener gets the reason and the very promise, after the script, and the process ends
// normally.
// rule: rejection-reported
// features: promise process-events
const rejected = Promise.reject('reason');
process.on('unhandledRejection', (reason, promise) => console.log(reason, promise === rejected));
console.log('script ends');
