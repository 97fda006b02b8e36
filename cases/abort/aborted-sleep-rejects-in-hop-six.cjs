// The rejection of an aborted promise timeout reaches its caller in the sixth microtask generation.
// rule: timers-promises-signal-hops
// features: promise timeout timers-promises abort
const { setTimeout: sleep } = require('node:timers/promises');

const controller = new AbortController();
sleep(50, null, { signal: controller.signal }).catch(() => console.log('rejected'));
controller.abort();
(async () => {
  for (let hop = 1; hop <= 7; hop++) {
    await null;
    console.log('hop', hop);
  }
})();
