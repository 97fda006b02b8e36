// The first tick of a process is noticed before the next immediate even when a microtask queues it.
// rule: drain-repeats
// features: microtask next-tick immediate
setImmediate(() => queueMicrotask(() => process.nextTick(() => console.log('tick'))));
setImmediate(() => console.log('second immediate'));
