// After awaiting a file operation the module is in poll, so an immediate beats an overdue timeout.
// rule: top-level-await-resumes-in-place
// features: promise timeout immediate date fs-promises esm top-level-await
import { access } from 'node:fs/promises';

await access('.');
setTimeout(() => console.log('timeout'), 1);
setImmediate(() => console.log('immediate'));
const end = Date.now() + 5;
while (Date.now() < end);
