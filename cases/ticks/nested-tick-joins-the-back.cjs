// Ticks queued by ticks run breadth first, behind those already waiting.
// rule: tick-fifo
// features: next-tick
function visit(path) {
  console.log(path);
  if (path.length === 3) return;
  process.nextTick(() => visit(`${path}L`));
  process.nextTick(() => visit(`${path}R`));
}
process.nextTick(() => visit('/'));
