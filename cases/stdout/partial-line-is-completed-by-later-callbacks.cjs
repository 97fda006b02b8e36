// Pieces written without a newline by successive callbacks join into one line in their order.
// rule: logging-keeps-order
// features: microtask next-tick immediate stdout-write
setImmediate(() => console.log(' immediate'));
queueMicrotask(() => process.stdout.write(' microtask'));
process.nextTick(() => process.stdout.write(' tick'));
process.stdout.write('script');
