// A tick overtakes a promise job that was queued before it.
// rule: tick-before-microtask
// features: promise next-tick
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
