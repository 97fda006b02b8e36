// An exception in a stat or readFile callback is uncaught, is no rejection, and does not bring a
// second call.
// rule: uncaught-exception-handler
// features: timeout process-events fs
const fs = require('node:fs');

process.on('unhandledRejection', () => console.log('unhandledRejection'));
process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
function afterRead(error) {
  console.log('readFile', error ? 'failed' : 'succeeded');
  throw new Error('after readFile');
}
fs.stat(__filename, (error) => {
  console.log('stat', error ? 'failed' : 'succeeded');
  if (!error) setTimeout(() => fs.readFile(__filename, afterRead), 3);
  throw new Error('after stat');
});
