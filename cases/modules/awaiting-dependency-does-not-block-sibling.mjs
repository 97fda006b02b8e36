// A sibling is evaluated while an earlier dependency awaits, but the importer waits for both.
// rule: esm-async-evaluation
// features: promise immediate esm top-level-await
import { ready } from './support/awaits-immediate.mjs';
import './support/plain.mjs';

console.log('main body', ready);
