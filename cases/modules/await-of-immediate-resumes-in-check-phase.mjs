// After awaiting an immediate the module is in the check phase, so an overdue timeout beats a new
// immediate.
// rule: top-level-await-resumes-in-place
// features: promise timeout immediate date esm top-level-await
await new Promise((resolve) => setImmediate(resolve));
setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timeout'), 1);
const end = Date.now() + 5;
while (Date.now() < end);
