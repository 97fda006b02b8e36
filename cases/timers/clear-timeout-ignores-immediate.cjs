// clearTimeout does not cancel an immediate.
// rule: timer-clear-ignores-others
// features: timeout immediate
const immediate = setImmediate(() => console.log('immediate survives'));
clearTimeout(immediate);
