// A break runs a synchronous generator's finally block at once, and leaves the loop two jobs later.
// rule: async-from-sync-iterator
// features: promise async-iteration
function* source() {
  try {
    yield;
  } finally {
    console.log('finally');
  }
}
(async () => {
  for await (const _ of source()) {
    let clock = Promise.resolve();
    for (const hop of [1, 2, 3]) clock = clock.then(() => console.log('hop', hop));
    break;
  }
  console.log('after loop');
})();
