// An overdue timeout beats an immediate where the main runs before the loop, and loses where it
// runs in poll.
// rule: esm-entry-phase
// features: timeout immediate date esm
setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timeout'), 1);
const end = Date.now() + 5;
while (Date.now() < end);
