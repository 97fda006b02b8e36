// Awaited immediates go by without waiting for an unrelated timeout that is pending.
// rule: immediate-keeps-poll-from-blocking
// features: promise timeout immediate timers-promises esm top-level-await
import { setImmediate as nextIteration } from 'node:timers/promises';

const watchdog = setTimeout(() => console.log('watchdog'), 150);
for (const lap of [1, 2, 3]) console.log('lap', await nextIteration(lap));
clearTimeout(watchdog);
console.log('done');
