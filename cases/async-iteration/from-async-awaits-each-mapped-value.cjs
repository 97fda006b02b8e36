// Array.fromAsync, where it exists, spends two jobs on a generator's item, one on mapping it and
// one on the end.
// rule: array-from-async
// features: promise async-iteration
async function* single() {
  yield 'item';
}
if (Array.fromAsync) {
  const map = (item) => console.log('map', item);
  Array.fromAsync(single(), map).then(() => console.log('collected'));
}
let clock = Promise.resolve();
for (const hop of [1, 2, 3, 4, 5]) clock = clock.then(() => console.log('hop', hop));
