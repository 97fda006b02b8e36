// Tasks chained on one promise run one after another, although each waits for a timer.
// rule: promise-adoption-hops
// features: promise timeout
let lock = Promise.resolve();
function exclusive(name, delay) {
  lock = lock.then(async () => {
    console.log(name, 'enters');
    await new Promise((resolve) => setTimeout(resolve, delay));
    console.log(name, 'leaves');
  });
}
exclusive('slow', 5);
exclusive('quick', 1);
