// An await in a finally block holds back the value that the try block has already returned.
// rule: await-hop
// features: promise
async function withCleanup() {
  try {
    return 'result';
  } finally {
    await null;
    console.log('cleanup');
  }
}
withCleanup().then(console.log);
Promise.resolve()
  .then(() => console.log('hop 1'))
  .then(() => console.log('hop 2'));
