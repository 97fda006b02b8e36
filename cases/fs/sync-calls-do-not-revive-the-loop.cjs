// Sync calls in a beforeExit listener leave the loop dead, so the event fires once.
// rule: fs-sync-blocks
// features: process-events fs
const fs = require('node:fs');

let calls = 0;
process.on('beforeExit', () => {
  console.log('beforeExit');
  if (++calls === 1) fs.writeFileSync('note', 'text');
});
process.on('exit', () => console.log('exit sees', fs.readFileSync('note', 'utf8')));
