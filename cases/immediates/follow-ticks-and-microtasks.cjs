// An immediate queued first runs after a promise job and a tick queued later.
// rule: tick-before-loop
// features: promise next-tick immediate
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
