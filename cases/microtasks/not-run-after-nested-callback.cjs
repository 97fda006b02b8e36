// The return of a callback that a built-in function called does not start the microtasks.
// rule: sync-code-runs-to-completion
// features: microtask timeout
setTimeout(() => {
  ['a', 'b'].forEach((item) => {
    queueMicrotask(() => console.log('microtask', item));
    console.log('visit', item);
  });
}, 0);
