// Adopting a thenable that answers at once is one job quicker than adopting a fulfilled promise.
// rule: thenable-called-in-job
// features: promise
const adopt = (source) => new Promise((resolve) => resolve(source));
adopt(Promise.resolve('native')).then(console.log);
adopt({ then: (resolve) => resolve('thenable') }).then(console.log);
adopt('plain').then(console.log);
