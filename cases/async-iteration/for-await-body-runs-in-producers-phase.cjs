// A loop's body runs in the drain of the immediate that produced its item, before the next
// immediate.
// rule: drain-between-immediates
// features: promise immediate async-iteration
async function* turns() {
  for (const turn of [1, 2]) {
    yield new Promise((resolve) => {
      setImmediate(resolve, turn);
      setImmediate(() => console.log('sibling', turn));
    });
  }
}
(async () => {
  for await (const turn of turns()) console.log('body', turn);
})();
