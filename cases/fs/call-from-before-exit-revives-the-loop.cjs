// An fs call made by a beforeExit listener completes, and beforeExit fires again.
// rule: before-exit-revives-loop
// features: promise process-events fs-promises
const { stat } = require('node:fs/promises');

let calls = 0;
process.on('beforeExit', () => {
  console.log('beforeExit', ++calls);
  if (calls === 1) stat(__filename).then(() => console.log('stat'));
});
