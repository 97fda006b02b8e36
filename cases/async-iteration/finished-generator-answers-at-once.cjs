// A generator that falls off its end, and one that has already finished, answer in the first job.
// rule: async-generator-queue
// features: promise async-iteration
async function* empty() {}
const iterator = empty();
iterator.next().then(() => console.log('fell off the end'));
iterator.next().then(() => console.log('already finished'));
Promise.resolve().then(() => console.log('third job'));
