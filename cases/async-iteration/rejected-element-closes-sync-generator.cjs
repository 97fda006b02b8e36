// From Node 24 on, a generator that yields a rejected promise is closed before the loop throws.
// rule: async-from-sync-iterator
// features: promise async-iteration
function* requests() {
  try {
    yield Promise.reject(new Error('refused'));
  } finally {
    console.log('generator closed');
  }
}
async function consume() {
  for await (const response of requests()) console.log(response);
}
consume().catch((error) => console.log('caught', error.message));
