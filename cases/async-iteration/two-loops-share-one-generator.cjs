// Two loops over one generator get its items in turn.
// rule: for-await-step
// features: promise async-iteration
async function* jobs() {
  for (const job of [1, 2, 3, 4]) yield job;
}
const queue = jobs();
async function worker(name) {
  for await (const job of queue) console.log(name, 'takes', job);
  console.log(name, 'idle');
}
worker('ann');
worker('bo');
