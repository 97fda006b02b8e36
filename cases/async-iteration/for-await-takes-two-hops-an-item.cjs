// A for await over a generator takes two jobs for each item and one for the end.
// rule: for-await-step
// features: promise async-iteration
async function* letters() {
  yield 'a';
  yield 'b';
}
(async () => {
  for await (const letter of letters()) console.log(letter);
  console.log('end');
})();
let clock = Promise.resolve();
for (const hop of [1, 2, 3, 4, 5]) clock = clock.then(() => console.log('hop', hop));
