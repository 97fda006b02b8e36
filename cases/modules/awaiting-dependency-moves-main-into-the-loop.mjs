// A main whose dependency awaits an immediate runs in the check phase, between two immediates.
// rule: top-level-await-resumes-in-place
// features: promise immediate esm top-level-await
import './support/awaits-immediate.mjs';
import './support/queues-immediate.mjs';

console.log('main body');
