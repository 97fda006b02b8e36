// queueMicrotask drops extra arguments and returns nothing.
// rule: microtask-plain-call
// features: microtask
const result = queueMicrotask((...args) => console.log('arguments:', args.length), 'extra');
console.log('returned', typeof result);
