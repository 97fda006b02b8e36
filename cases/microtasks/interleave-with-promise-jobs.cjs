// Neither queueMicrotask nor then has priority over the other.
// rule: microtask-shares-promise-queue
// features: promise microtask
queueMicrotask(() => console.log('microtask 1'));
Promise.resolve().then(() => console.log('promise 1'));
queueMicrotask(() => console.log('microtask 2'));
Promise.resolve().then(() => console.log('promise 2'));
