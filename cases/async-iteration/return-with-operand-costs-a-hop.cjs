// In an async generator, return undefined is one job slower than a bare return.
// rule: async-generator-return-awaits
// features: promise async-iteration
async function* explicit() {
  return undefined;
}
async function* bare() {
  return;
}
explicit().next().then(() => console.log('return undefined'));
bare().next().then(() => console.log('bare return'));
