// import() of a module that is already evaluated settles after a microtask that was queued earlier.
// rule: microtask-shares-promise-queue
// features: promise microtask esm dynamic-import
import './support/plain.mjs';

queueMicrotask(() => console.log('microtask'));
import('./support/plain.mjs').then(() => console.log('imported'));
console.log('main body');
