// beforeExit does not fire while an import() is under way.
// rule: before-exit-when-idle
// features: promise process-events esm dynamic-import
process.on('beforeExit', () => console.log('beforeExit'));
import('./support/left.mjs').then(() => console.log('imported'));
