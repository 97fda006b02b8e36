// The main's body never runs when a dependency awaits forever, though a sibling does.
// rule: top-level-await-unsettled
// features: promise process-events esm top-level-await
import './support/awaits-forever.mjs';
import './support/plain.mjs';

console.log('main body');
