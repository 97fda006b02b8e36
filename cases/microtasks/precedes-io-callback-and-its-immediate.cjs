// A promise chain started by a file callback ends before the immediate queued ahead of it.
// rule: microtask-before-loop
// features: promise immediate fs
const fs = require('node:fs');

fs.stat(__filename, async () => {
  setImmediate(() => console.log('immediate'));
  for (const step of [1, 2, 3]) console.log('step', await step);
});
