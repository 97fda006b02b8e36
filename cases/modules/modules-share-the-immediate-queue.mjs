// An immediate queued by a dependency waits for the main's body and precedes the main's immediate.
// rule: immediate-fifo
// features: immediate esm
import './support/queues-immediate.mjs';

setImmediate(() => console.log('main immediate'));
console.log('main body');
