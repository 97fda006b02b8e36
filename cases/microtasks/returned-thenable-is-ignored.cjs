// Unlike a reaction's result, a thenable returned by a microtask is never called.
// rule: microtask-plain-call
// features: promise microtask
const thenable = (owner) => ({ then: () => console.log('then called for', owner) });
queueMicrotask(() => thenable('microtask'));
Promise.resolve().then(() => thenable('reaction'));
