// A finished job waits for a long chain of microtasks to end.
// rule: microtask-before-loop
// features: promise date crypto
const { randomBytes } = require('node:crypto');

randomBytes(4, () => console.log('job'));
const end = Date.now() + 5;
while (Date.now() < end);
(async () => {
  for (let hop = 0; hop < 2000; hop++) await null;
  console.log('chain end');
})();
