// Promise.all over settled inputs reacts in the second job, however many they are.
// rule: promise-all
// features: promise
Promise.all([1, Promise.resolve(2), 3, Promise.resolve(4)]).then((all) => console.log(all.join('')));
let clock = Promise.resolve();
for (const hop of [1, 2]) clock = clock.then(() => console.log('hop', hop));
