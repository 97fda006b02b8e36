// A rejection left by one fs callback is reported before the next fs callback runs.
// rule: drain-after-each-callback
// features: promise process-events fs
const fs = require('node:fs');

process.on('unhandledRejection', () => console.log('unhandledRejection'));
function done() {
  console.log('callback');
  Promise.reject(new Error('ignored'));
}
fs.access(__filename, done);
fs.access(__filename, done);
