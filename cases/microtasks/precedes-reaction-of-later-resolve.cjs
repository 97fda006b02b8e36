// A reaction takes its place in the queue when the promise resolves, not when it is attached.
// rule: microtask-shares-promise-queue
// features: promise microtask
let finish;
new Promise((resolve) => (finish = resolve)).then(() => console.log('reaction'));
queueMicrotask(() => console.log('before resolve'));
finish();
queueMicrotask(() => console.log('after resolve'));
