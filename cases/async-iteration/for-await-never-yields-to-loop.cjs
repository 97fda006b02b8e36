// A for await over items that are ready runs to its end before an immediate.
// rule: microtask-queue-drains-fully
// features: promise immediate async-iteration
async function* range(limit) {
  for (let number = 1; number <= limit; number++) yield number;
}
let last = 0;
setImmediate(() => console.log('immediate after item', last));
(async () => {
  for await (last of range(100));
})();
