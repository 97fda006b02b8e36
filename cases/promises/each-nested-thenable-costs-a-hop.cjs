// A thenable that resolves with another thenable is unwrapped one job at a time.
// rule: thenable-called-in-job
// features: promise
const layer = (depth) => ({
  then(resolve) {
    console.log('unwrap', depth);
    resolve(depth > 1 ? layer(depth - 1) : 'core');
  },
});
Promise.resolve(layer(3)).then(console.log);
let clock = Promise.resolve();
for (const hop of [1, 2, 3]) clock = clock.then(() => console.log('hop', hop));
