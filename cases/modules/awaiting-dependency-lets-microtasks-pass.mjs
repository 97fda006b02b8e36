// One awaiting dependency puts a sibling's promise job, but not its tick, ahead of the main's body.
// rule: esm-microtasks-before-ticks
// features: promise next-tick esm top-level-await
import './support/schedules.mjs';
import './support/awaits-once.mjs';

console.log('main body');
