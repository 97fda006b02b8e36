// A microtask queued inside a reaction gets ahead of the chain's next link.
// rule: microtask-shares-promise-queue
// features: promise microtask
Promise.resolve()
  .then(() => queueMicrotask(() => console.log('microtask')))
  .then(() => console.log('next link'));
