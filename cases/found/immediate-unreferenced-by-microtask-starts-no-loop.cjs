// When a microtask unreferences the only referenced handle, the loop never starts.
// rule: dead-loop-runs-nothing
// features: promise timeout immediate timer-ref date

setTimeout(() => console.log('timeout'), 1).unref();
const immediate = setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => {
  console.log('unreferencing');
  immediate.unref();
});
const end = Date.now() + 5;
while (Date.now() < end);
