// Clearing the only referenced timer ends the process without waiting for its deadline.
// rule: loop-alive-while-referenced
// features: timeout timer-ref
setTimeout(() => console.log('unreferenced witness'), 100).unref();
clearTimeout(setTimeout(() => console.log('cleared'), 300));
console.log('script ends');
