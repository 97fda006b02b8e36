// A promise resolved with a pending one ignores a direct value and waits for the timer.
// rule: promise-settles-once
// features: promise timeout
const slow = new Promise((resolve) => setTimeout(() => resolve('from timer'), 1));
new Promise((resolve) => {
  resolve(slow);
  resolve('direct');
}).then((value) => console.log(value));
