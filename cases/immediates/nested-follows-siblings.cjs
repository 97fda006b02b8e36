// Two chains of immediates advance one link each an iteration.
// rule: immediate-nested-waits
// features: immediate
function link(chain, number) {
  console.log(chain, number);
  if (number < 3) setImmediate(() => link(chain, number + 1));
}
setImmediate(() => link('left', 1));
setImmediate(() => link('right', 1));
