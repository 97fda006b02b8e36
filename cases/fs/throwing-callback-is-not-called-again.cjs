// An fs callback that throws is called once, and the error is an uncaught exception, not a
// rejection.
// rule: uncaught-exception-handler
// features: timeout process-events fs
const fs = require('node:fs');

process.on('unhandledRejection', () => console.log('unhandledRejection'));
process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
fs.stat(__filename, (statError) => {
  console.log('stat', statError);
  if (!statError) setTimeout(read, 5);
  throw new Error('after stat');
});
function read() {
  fs.readFile(__filename, (readError) => {
    console.log('readFile', readError);
    throw new Error('after readFile');
  });
}
