// randomBytes calls back in poll, where an immediate beats an overdue timeout.
// rule: crypto-job-is-one-trip
// features: microtask timeout immediate date crypto
const { randomBytes } = require('node:crypto');

randomBytes(16, (error, bytes) => {
  console.log('bytes', bytes.length);
  setTimeout(() => console.log('timeout'), 1);
  setImmediate(() => console.log('immediate'));
  const end = Date.now() + 5;
  while (Date.now() < end);
});
queueMicrotask(() => console.log('microtask'));
