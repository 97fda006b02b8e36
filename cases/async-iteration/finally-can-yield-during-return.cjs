// A yield in a finally block answers return(), and the returned value goes to the next request.
// rule: async-generator-return-awaits
// features: promise async-iteration
async function* stubborn() {
  try {
    yield 'first';
  } finally {
    yield 'from finally';
  }
}
(async () => {
  const iterator = stubborn();
  for (const method of ['next', 'return', 'next']) {
    const { value, done } = await iterator[method]('goodbye');
    console.log(method, value, done);
  }
})();
