// After clearing, a timeout still reports a reference and an immediate does not.
// rule: has-ref-after-end
// features: timeout immediate timer-ref
const timeout = setTimeout(() => {}, 1);
const immediate = setImmediate(() => {});
clearTimeout(timeout);
clearImmediate(immediate);
console.log('timeout', timeout.hasRef());
console.log('immediate', immediate.hasRef());
