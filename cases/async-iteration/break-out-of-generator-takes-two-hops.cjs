// Breaking out of a generator that has no cleanup still takes two jobs.
// rule: for-await-close
// features: promise async-iteration
async function* endless() {
  while (true) yield;
}
(async () => {
  for await (const _ of endless()) {
    let clock = Promise.resolve();
    for (const hop of [1, 2, 3]) clock = clock.then(() => console.log('hop', hop));
    break;
  }
  console.log('after loop');
})();
