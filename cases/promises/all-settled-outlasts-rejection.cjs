// Promise.allSettled goes on waiting after a rejection that ends Promise.all.
// rule: promise-all-settled
// features: promise timeout
const inputs = [Promise.reject('no'), new Promise((resolve) => setTimeout(resolve, 1))];
Promise.allSettled(inputs).then((results) => console.log(results.map((r) => r.status).join(' ')));
Promise.all(inputs).catch(() => console.log('all rejected'));
