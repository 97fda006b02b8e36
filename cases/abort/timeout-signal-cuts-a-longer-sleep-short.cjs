// A timeout signal aborts a longer sleep that was started after it, with a TimeoutError as the
// cause.
// rule: timers-promises-abort
// features: promise timeout timers-promises abort
const { setTimeout: sleep } = require('node:timers/promises');

const signal = AbortSignal.timeout(5);
signal.onabort = () => console.log('signal');
sleep(200, 'woke', { signal }).then(console.log, (error) => console.log(error.cause.name));
