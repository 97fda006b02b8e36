// Sync calls give no turn to ticks, microtasks or finished asynchronous calls.
// rule: fs-sync-blocks
// features: microtask next-tick fs
const fs = require('node:fs');

fs.stat(__filename, () => console.log('stat'));
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
fs.writeFileSync('note', 'text');
console.log(fs.readFileSync('note', 'utf8'));
fs.unlinkSync('note');
console.log('entries', fs.readdirSync('.').length);
