// A tree of reactions runs level by level, whatever the order in which it was built.
// rule: promise-jobs-fifo
// features: promise
const root = Promise.resolve();
const elder = root.then(() => console.log('elder'));
const younger = root.then(() => console.log('younger'));
younger.then(() => console.log('child of younger'));
elder.then(() => console.log('child of elder'));
