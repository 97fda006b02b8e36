// Slow promise jobs run back to back although a timer falls due among them.
// rule: microtask-queue-drains-fully
// features: promise timeout date
function crunch(label) {
  for (const end = Date.now() + 8; Date.now() < end; );
  console.log(label);
}
setTimeout(() => console.log('timeout'), 2);
Promise.resolve()
  .then(() => crunch('part 1'))
  .then(() => crunch('part 2'))
  .then(() => crunch('part 3'));
