// A reaction to a promise that settled in an earlier turn of the loop is still deferred.
// rule: promise-reaction-is-a-job
// features: promise timeout
const cached = Promise.resolve('value');
setTimeout(() => {
  cached.then((value) => console.log('reaction', value));
  console.log('then returned');
}, 1);
