// In a CommonJS main a zero timeout and an immediate run in either order, after both kinds of job.
// rule: timeout-races-immediate-in-main
// features: promise next-tick timeout immediate
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
