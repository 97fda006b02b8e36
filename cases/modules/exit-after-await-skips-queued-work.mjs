// process.exit() after a top-level await drops the ticks that were still waiting.
// rule: process-exit-is-immediate
// features: promise next-tick process-events process-exit esm top-level-await
process.on('exit', (code) => console.log('exit', code));
process.nextTick(() => console.log('tick'));
await null;
process.exit(3);
