// import() never evaluates its module before the calling script has finished.
// rule: dynamic-import-is-async
// features: promise esm dynamic-import
import('./support/plain.mjs').then(({ word }) => console.log('imported', word));
console.log('script end');
