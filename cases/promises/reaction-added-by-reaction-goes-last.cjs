// A reaction attached from inside another reaction of the same promise runs after the existing
// ones.
// rule: promise-reactions-in-order
// features: promise
const source = Promise.resolve();
source.then(() => {
  console.log('first');
  source.then(() => console.log('added by first'));
});
source.then(() => console.log('second'));
