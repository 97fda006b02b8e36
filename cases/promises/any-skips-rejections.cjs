// Promise.any passes over an early rejection and reacts one job after the first fulfilment's
// reactions.
// rule: promise-any
// features: promise
const second = Promise.resolve('second').then((value) => value);
Promise.any([Promise.reject('first'), second]).then((value) => console.log('any', value));
let clock = Promise.resolve();
for (const hop of [1, 2, 3]) clock = clock.then(() => console.log('hop', hop));
