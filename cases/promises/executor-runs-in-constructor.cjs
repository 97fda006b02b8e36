// The executor runs to its end inside the constructor, even past its call to resolve.
// rule: promise-executor-is-synchronous
// features: promise
new Promise((resolve) => {
  resolve();
  console.log('executor after resolve');
}).then(() => console.log('reaction'));
console.log('constructed');
