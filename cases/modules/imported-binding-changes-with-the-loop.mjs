// An imported binding shows a dependency's update only once that dependency's immediate has run.
// rule: tick-before-loop
// features: next-tick immediate esm
import { count } from './support/counter.mjs';

console.log('body sees', count);
process.nextTick(() => console.log('tick sees', count));
setImmediate(() => console.log('immediate sees', count));
