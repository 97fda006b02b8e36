// An exception in the executor does not reach the caller, and is caught one job later.
// rule: promise-executor-is-synchronous
// features: promise
const failed = new Promise(() => {
  throw new Error('broken');
});
Promise.resolve().then(() => console.log('earlier job'));
failed.catch((error) => console.log('caught', error.message));
Promise.resolve().then(() => console.log('later job'));
console.log('caller goes on');
