// No tick or microtask runs between the bodies of a graph without top-level await.
// rule: esm-microtasks-before-ticks
// features: promise next-tick esm
import './support/schedules.mjs';
import './support/plain.mjs';

console.log('main body');
