// Waiting for an event that nothing will emit is not pending work, so the module ends with code 13.
// rule: top-level-await-unsettled
// features: promise events esm top-level-await
import { EventEmitter, once } from 'node:events';

console.log('waiting');
await once(new EventEmitter(), 'never');
console.log('resumed');
