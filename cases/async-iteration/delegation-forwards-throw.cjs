// throw() goes through yield* to the inner generator at once, whose result resumes the outer one.
// rule: async-generator-delegation
// features: promise async-iteration
async function* inner() {
  try {
    yield;
  } catch (reason) {
    console.log('inner caught', reason);
    return 'handled';
  }
}
async function* outer() {
  console.log('outer got', yield* inner());
}
const iterator = outer();
iterator.next().then(() => {
  iterator.throw('problem').then(() => console.log('answered'));
  console.log('throw returned');
});
