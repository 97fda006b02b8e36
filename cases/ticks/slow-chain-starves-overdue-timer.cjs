// A chain of slow ticks has no time limit that would let an overdue timer in.
// rule: tick-queue-drains-fully
// features: next-tick timeout date
setTimeout(() => console.log('timeout'), 1);
function work(step) {
  for (const end = Date.now() + 6; Date.now() < end; );
  console.log('step', step);
  if (step < 3) process.nextTick(() => work(step + 1));
}
process.nextTick(() => work(1));
