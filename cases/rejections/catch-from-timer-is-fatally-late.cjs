// With no listener, the process dies before the zero-delay timer that would have attached a
// handler.
// rule: rejection-becomes-exception
// features: promise timeout
const rejected = Promise.reject(new Error('fatal'));
setTimeout(() => rejected.catch(() => console.log('caught')), 0);
Promise.resolve().then(() => console.log('promise job'));
