// A queue that grows while it is being emptied keeps its order.
// rule: microtask-shares-promise-queue
// features: microtask timeout
const seen = [];
function grow(number) {
  seen.push(number);
  if (number >= 256) return;
  queueMicrotask(() => grow(2 * number));
  queueMicrotask(() => grow(2 * number + 1));
}
queueMicrotask(() => grow(1));
setTimeout(() => console.log(seen.length, seen.every((number, at) => number === at + 1)), 0);
