// An overdue unreferenced timer left by the last file callback runs from Node 20 on, but its own
// successor does not.
// rule: liveness-test-position
// features: timeout timer-ref date fs
const fs = require('node:fs');

function leaveOverdue(callback) {
  setTimeout(callback, 1).unref();
  for (const end = Date.now() + 5; Date.now() < end; );
}
fs.stat(__filename, () => {
  console.log('stat');
  leaveOverdue(() => {
    console.log('straggler');
    leaveOverdue(() => console.log('successor'));
  });
});
