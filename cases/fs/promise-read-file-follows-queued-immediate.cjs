// An awaited readFile resumes after an immediate that was queued just before it.
// rule: fs-trip-count
// features: promise immediate fs-promises
const { readFile } = require('node:fs/promises');

(async () => {
  setImmediate(() => console.log('immediate'));
  await readFile(__filename, 'utf8');
  console.log('read');
})();
