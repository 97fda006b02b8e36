// Resolving from a timer returns before the waiting reaction runs.
// rule: promise-reaction-is-a-job
// features: promise timeout
new Promise((resolve) => {
  setTimeout(() => {
    resolve();
    console.log('resolve returned');
  }, 1);
}).then(() => console.log('reaction'));
