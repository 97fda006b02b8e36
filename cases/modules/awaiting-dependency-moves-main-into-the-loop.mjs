// A main whose dependency awaits an immediate runs in the check phase, between two immediates.
// rule: esm-async-evaluation
// features: promise immediate esm top-level-await
import './support/awaits-immediate.mjs';
import './support/queues-immediate.mjs';

console.log('main body');
