// Three timeouts that a blocking ES module left overdue run as one batch, on one side of its
// immediate.
// rule: esm-entry-phase
// features: microtask timeout immediate date esm
setTimeout(() => console.log('slow'), 40);
setTimeout(() => console.log('medium'), 20);
setTimeout(() => console.log('fast'), 0);
setImmediate(() => console.log('immediate'));
queueMicrotask(() => console.log('microtask'));
const end = Date.now() + 60;
while (Date.now() < end);
console.log('body');
