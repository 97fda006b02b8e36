// yield* over an array unwraps a promise in it, and is one job slower than yielding that promise.
// rule: async-generator-delegation
// features: promise async-iteration
async function* spread() {
  yield* [Promise.resolve('through yield*')];
}
async function* direct() {
  yield Promise.resolve('through yield');
}
spread().next().then(({ value }) => console.log(value));
direct().next().then(({ value }) => console.log(value));
