// The call to a thenable's then is a microtask, so it follows a tick and its own tick follows the
// other jobs.
// rule: tick-before-microtask
// features: promise next-tick
Promise.resolve({
  then(resolve) {
    console.log('then called');
    process.nextTick(resolve);
  },
}).then(() => console.log('fulfilled'));
process.nextTick(() => console.log('tick'));
Promise.resolve()
  .then(() => {})
  .then(() => {})
  .then(() => console.log('third link'));
