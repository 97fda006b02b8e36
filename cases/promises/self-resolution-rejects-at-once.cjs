// Resolving a promise with itself rejects it without the jobs of an adoption.
// rule: promise-adoption-hops
// features: promise
let settle;
const cycle = new Promise((resolve) => (settle = resolve));
cycle.catch((error) => console.log(error.name));
settle(cycle);
Promise.resolve().then(() => console.log('first job after'));
