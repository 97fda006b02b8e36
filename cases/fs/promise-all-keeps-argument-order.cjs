// Promise.all over two fs calls gives results in argument order, whichever call ends first.
// rule: pool-jobs-unordered
// features: promise fs-promises
const { access, readdir } = require('node:fs/promises');

const calls = [
  readdir('.').then(() => 'listed'),
  access('absent').catch(() => 'missing'),
];
for (const call of calls) call.then((word) => console.log(word));
Promise.all(calls).then((words) => console.log('all', words.join()));
