// Microtasks run first in, first out once the script has ended.
// rule: microtask-shares-promise-queue
// features: microtask
queueMicrotask(() => console.log('first'));
queueMicrotask(() => console.log('second'));
console.log('script');
