// queueMicrotask does not go through a replaced Promise.prototype.then.
// rule: microtask-plain-call
// features: promise microtask
const { then } = Promise.prototype;
Promise.prototype.then = () => console.log('replaced then');
queueMicrotask(() => console.log('microtask'));
Promise.prototype.then = then;
console.log('restored');
