// Array.fromAsync, where it exists, waits for each element before it pulls the next.
// rule: array-from-async
// features: promise timeout
function* downloads() {
  for (const name of ['a', 'b']) {
    console.log('start', name);
    yield new Promise((resolve) => setTimeout(resolve, 1)).then(() => console.log('finish', name));
  }
}
if (Array.fromAsync) Array.fromAsync(downloads()).then(() => console.log('collected'));
else console.log('no Array.fromAsync');
