// The promise form turns a path of the wrong type into a rejection that needs no loop.
// rule: fs-answers-without-pool
// features: promise fs-promises
const { stat } = require('node:fs/promises');

stat(true).catch((error) => console.log('rejected', error.code));
Promise.resolve().then(() => console.log('promise'));
console.log('returned');
