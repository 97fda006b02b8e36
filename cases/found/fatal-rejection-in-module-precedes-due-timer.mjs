// An unhandled rejection of a module ends the process before an overdue timer can run.
// rule: rejection-becomes-exception
// features: promise timeout date esm

setTimeout(() => console.log('timeout'), 1);
const end = Date.now() + 5;
while (Date.now() < end);
console.log('rejecting');
Promise.reject(new Error('fatal'));
