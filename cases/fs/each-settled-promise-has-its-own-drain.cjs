// The whole chain behind one fs promise runs before another fs promise is settled.
// rule: drain-after-each-callback
// features: promise next-tick date fs-promises
const { access } = require('node:fs/promises');

async function probe() {
  await access(__filename);
  console.log('settled');
  await null;
  await new Promise((resolve) => process.nextTick(resolve));
  console.log('chain end');
}
probe();
probe();
const end = Date.now() + 5;
while (Date.now() < end);
