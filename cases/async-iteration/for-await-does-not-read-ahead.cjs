// The producer stays paused while the loop's body waits for a timer.
// rule: for-await-step
// features: promise timeout async-iteration
async function* pages() {
  for (const page of [1, 2]) {
    console.log('produce', page);
    yield page;
  }
}
(async () => {
  for await (const page of pages()) {
    await new Promise((resolve) => setTimeout(resolve, 1));
    console.log('consumed', page);
  }
})();
