// Promise.all pulls every input during the call, before any of them can react.
// rule: promise-all
// features: promise
function* tasks() {
  for (const name of ['a', 'b']) {
    console.log('pull', name);
    yield Promise.resolve().then(() => console.log('run', name));
  }
}
Promise.all(tasks()).then(() => console.log('all done'));
console.log('call returned');
