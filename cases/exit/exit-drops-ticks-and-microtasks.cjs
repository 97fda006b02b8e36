// Ticks and promise jobs queued before process.exit() never run.
// rule: process-exit-is-immediate
// features: promise next-tick process-exit
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
console.log('exiting');
process.exit(0);
