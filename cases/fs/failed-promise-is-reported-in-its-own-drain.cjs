// An ignored fs promise is reported as unhandled in poll, where an immediate beats an overdue
// timeout.
// rule: drain-after-each-callback
// features: timeout immediate process-events date fs-promises
const { readFile } = require('node:fs/promises');

process.on('unhandledRejection', (error) => {
  console.log('unhandledRejection', error.code);
  setTimeout(() => console.log('timeout'), 1);
  setImmediate(() => console.log('immediate'));
  const end = Date.now() + 5;
  while (Date.now() < end);
});
readFile('absent');
