// Emitting exit from the program only calls the listeners, and the real event still follows.
// rule: process-events-use-emit
// features: next-tick process-events
process.on('exit', (code) => console.log('exit', code));
process.emit('exit', 42);
process.nextTick(() => console.log('tick'));
