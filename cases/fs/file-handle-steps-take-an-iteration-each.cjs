// Each awaited method of a FileHandle resumes in a later iteration than the one before.
// rule: pool-batch-is-detached
// features: promise immediate fs-promises
const { open } = require('node:fs/promises');

(async () => {
  const file = await open('note', 'w');
  setImmediate(() => console.log('immediate 1'));
  const { bytesWritten } = await file.write('text');
  console.log('wrote', bytesWritten);
  setImmediate(() => console.log('immediate 2'));
  await file.close();
  console.log('closed');
})();
