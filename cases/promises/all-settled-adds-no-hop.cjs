// Promise.allSettled is as quick as Promise.all, unlike a version built from then and catch.
// rule: promise-all-settled
// features: promise
const input = Promise.resolve();
Promise.all([input.then(() => 'fulfilled')]).then(() => console.log('built from then'));
Promise.allSettled([input]).then(() => console.log('allSettled'));
Promise.all([input]).then(() => console.log('all'));
