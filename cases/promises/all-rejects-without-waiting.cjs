// Promise.all rejects before its other input ends, and does not cancel it.
// rule: promise-all
// features: promise timeout
const slow = new Promise((resolve) => setTimeout(resolve, 1)).then(() => console.log('slow ends'));
Promise.all([slow, Promise.reject('fast failure')]).catch(console.log);
