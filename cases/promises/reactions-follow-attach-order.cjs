// Reactions attached by then and by await to one promise run in the order of attachment.
// rule: promise-reactions-in-order
// features: promise
let release;
const gate = new Promise((resolve) => (release = resolve));
gate.then(() => console.log('then 1'));
(async () => {
  await gate;
  console.log('await');
})();
gate.then(() => console.log('then 2'));
release();
