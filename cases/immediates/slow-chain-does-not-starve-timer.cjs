// A timer set partway through a chain of slow immediates runs before the very next link.
// rule: due-timer-before-next-immediate
// features: timeout immediate date
function step(number) {
  console.log('step', number);
  if (number === 2) setTimeout(() => console.log('timeout'), 2);
  for (const end = Date.now() + 6; Date.now() < end; );
  if (number < 4) setImmediate(step, number + 1);
}
setImmediate(step, 1);
