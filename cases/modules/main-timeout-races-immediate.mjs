// From Node 22 on, a zero timeout races an immediate in an ES module main; before, the immediate
// wins.
// rule: esm-entry-phase
// features: timeout immediate esm
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
console.log('body');
