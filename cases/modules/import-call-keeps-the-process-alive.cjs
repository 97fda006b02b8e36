// beforeExit does not fire while an import() is under way.
// rule: dynamic-import-is-async
// features: promise process-events esm dynamic-import
process.on('beforeExit', () => console.log('beforeExit'));
import('./support/left.mjs').then(() => console.log('imported'));
