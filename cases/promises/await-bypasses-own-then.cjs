// await does not call a native promise's replaced then, but returning that promise does.
// rule: promise-resolve-identity
// features: promise
const spied = Promise.resolve();
spied.then = (...handlers) => {
  console.log('then called');
  return Promise.prototype.then.apply(spied, handlers);
};
(async () => {
  await spied;
  console.log('awaited');
  return spied;
})().then(() => console.log('returned'));
