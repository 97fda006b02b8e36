// A late then with no rejection handler counts as handling, and gets its own promise reported.
// rule: rejection-handled-late
// features: promise timeout process-events
const original = Promise.reject(new Error('moving'));
const name = (promise) => (promise === original ? 'original' : 'derived');
process.on('unhandledRejection', (_, promise) => console.log('unhandled', name(promise)));
process.on('rejectionHandled', (promise) => console.log('handled', name(promise)));
setTimeout(() => original.then(() => {}), 1);
