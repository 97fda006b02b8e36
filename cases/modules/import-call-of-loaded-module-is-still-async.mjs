// import() of a module that is already evaluated settles after a microtask that was queued earlier.
// rule: dynamic-import-is-async
// features: promise microtask esm dynamic-import
import './support/plain.mjs';

queueMicrotask(() => console.log('microtask'));
import('./support/plain.mjs').then(() => console.log('imported'));
console.log('main body');
