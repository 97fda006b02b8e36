// A call made after awaiting an fs promise settles after that iteration's immediates.
// rule: immediate-before-new-io
// features: promise immediate date fs-promises
const { access } = require('node:fs/promises');

(async () => {
  await access(__filename);
  const second = access(__filename);
  setImmediate(() => console.log('immediate'));
  const end = Date.now() + 10;
  while (Date.now() < end);
  await second;
  console.log('second access');
})();
