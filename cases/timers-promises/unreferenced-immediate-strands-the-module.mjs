// A module that awaits a promise immediate with ref: false in the last iteration ends with code 13.
// rule: timers-promises-ref
// features: promise immediate timer-ref timers-promises esm top-level-await
import { setImmediate as nextIteration } from 'node:timers/promises';

await nextIteration();
console.log('waiting');
await nextIteration(null, { ref: false });
console.log('resumed');
