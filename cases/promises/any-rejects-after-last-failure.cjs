// Promise.any rejects once every input has, and at once when there is none.
// rule: promise-any
// features: promise timeout
const late = new Promise((_, reject) => setTimeout(() => reject('late'), 1));
Promise.any([late, Promise.reject('early')]).catch((error) => console.log(error.errors.join(' ')));
Promise.any([]).catch((error) => console.log('empty', error.name));
Promise.resolve().then(() => console.log('first job after'));
