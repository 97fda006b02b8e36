// A timer that is both older and shorter never loses, with promise jobs in their place between.
// rule: timer-deadline-order
// features: promise timeout
setTimeout(() => {
  console.log('short');
  Promise.resolve().then(() => console.log('job of short'));
}, 10);
setTimeout(() => console.log('long'), 120);
