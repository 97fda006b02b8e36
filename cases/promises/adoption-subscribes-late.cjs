// A promise that adopts another subscribes from a job, behind reactions attached later in the
// script.
// rule: promise-adoption-hops
// features: promise timeout
const inner = new Promise((resolve) => setTimeout(resolve, 1));
new Promise((resolve) => resolve(inner)).then(() => console.log('adopter'));
inner.then(() => console.log('direct')).then(() => console.log('second link of direct'));
