// A warning takes the tick slot of the call that caused it, and reaches a listener added
// afterwards.
// rule: warning-is-tick
// features: promise next-tick timeout process-events
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick before'));
setTimeout(() => {}, Infinity);
process.nextTick(() => console.log('tick after'));
process.on('warning', (warning) => console.log(warning.name));
