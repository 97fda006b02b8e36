// Two awaits in one argument list take a job each, and the second operand is evaluated after the
// first.
// rule: await-hop
// features: promise
function operand(name) {
  console.log('evaluate', name);
  return name;
}
(async () => console.log(await operand('left'), await operand('right')))();
Promise.resolve()
  .then(() => console.log('hop 1'))
  .then(() => console.log('hop 2'));
