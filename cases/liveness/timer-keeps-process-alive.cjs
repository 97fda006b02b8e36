// The process outlives its script for as long as each timer sets another.
// rule: loop-alive-while-referenced
// features: timeout
setTimeout(() => {
  console.log('first');
  setTimeout(() => console.log('second'), 10);
}, 10);
console.log('script ends');
