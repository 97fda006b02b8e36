// A handler attached twenty jobs later keeps the process from dying.
// rule: rejection-waits-for-drain
// features: promise timeout
const rejected = Promise.reject('saved');
(async () => {
  for (let hop = 0; hop < 20; hop++) await null;
  rejected.catch(console.log);
})();
setTimeout(() => console.log('alive'), 1);
