// A sleep with no delay waits for a timer phase, so from poll it ends after an immediate.
// rule: timers-promises-share-queues
// features: promise timeout immediate timers-promises fs
const fs = require('node:fs');
const { setTimeout: sleep } = require('node:timers/promises');

fs.access(__filename, () => {
  sleep().then(() => console.log('sleep'));
  setImmediate(() => console.log('immediate'));
});
