// Every next() queued behind a generator's last value is answered, in order.
// rule: async-generator-queue
// features: promise async-iteration
async function* single() {
  yield 'only';
}
const iterator = single();
for (const request of [1, 2, 3, 4]) {
  iterator.next().then(({ done }) => console.log('request', request, 'done:', done));
}
