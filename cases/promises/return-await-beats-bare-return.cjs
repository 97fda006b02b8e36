// An async function settles soonest returning a value, then with return await, and last returning a
// promise.
// rule: promise-adoption-hops
// features: promise
(async () => Promise.resolve('bare promise'))().then(console.log);
(async () => await Promise.resolve('return await'))().then(console.log);
(async () => 'value')().then(console.log);
