// Aborting a promise timeout clears its timer, so the process ends without waiting for it.
// rule: timers-promises-abort
// features: promise timeout timer-ref timers-promises process-events abort
const { setTimeout: sleep } = require('node:timers/promises');

const controller = new AbortController();
sleep(200, 'woke', { signal: controller.signal }).then(console.log, (error) => {
  console.log(error.name, error.cause);
});
setTimeout(() => console.log('unreferenced timeout'), 100).unref();
controller.abort('enough');
process.on('exit', () => console.log('exit'));
