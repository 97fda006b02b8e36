// Promise.all over settled inputs reacts in the second job, however many they are.
// rule: promise-all
// features: promise
const inputs = [1, Promise.resolve(2), 3, Promise.resolve(4)];
Promise.all(inputs).then((all) => console.log(all.join('')));
let clock = Promise.resolve();
for (const hop of [1, 2]) clock = clock.then(() => console.log('hop', hop));
