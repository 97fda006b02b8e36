// A promisified fs function resumes its caller in poll, ahead of that iteration's immediates.
// rule: drain-after-each-callback
// features: promise next-tick immediate util fs
const fs = require('node:fs');
const { promisify } = require('node:util');

const stat = promisify((path, callback) => {
  fs.stat(path, (error, stats) => {
    setImmediate(() => console.log('immediate'));
    callback(error, stats);
    process.nextTick(() => console.log('tick'));
  });
});
stat(__filename).then((stats) => console.log('is file', stats.isFile()));
