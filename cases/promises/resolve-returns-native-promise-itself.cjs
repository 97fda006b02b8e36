// Passing a promise through Promise.resolve any number of times costs no job.
// rule: promise-resolve-identity
// features: promise
const original = Promise.resolve();
const passed = Promise.resolve(Promise.resolve(original));
passed.then(() => console.log('passed through'));
original.then(() => console.log('original'));
console.log('same promise:', passed === original);
