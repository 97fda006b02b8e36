// A top-level await anywhere in the file makes promises precede ticks on every version.
// rule: esm-microtasks-before-ticks
// features: promise next-tick process-exit esm top-level-await
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
if (process.exitCode) await null;
