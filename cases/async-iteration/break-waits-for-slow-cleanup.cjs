// The code after a break waits for a finally block that needs a timer.
// rule: for-await-close
// features: promise timeout async-iteration
async function* connection() {
  try {
    yield 'row';
  } finally {
    await new Promise((resolve) => setTimeout(resolve, 2));
    console.log('disconnected');
  }
}
(async () => {
  for await (const row of connection()) {
    console.log(row);
    break;
  }
  console.log('after loop');
})();
