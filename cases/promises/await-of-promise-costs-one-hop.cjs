// Awaiting a fulfilled promise resumes as early as awaiting a plain value or calling then.
// rule: await-hop
// features: promise
async function resume(operand) {
  console.log(await operand);
}
resume(Promise.resolve('promise'));
resume('plain value');
Promise.resolve('then').then(console.log);
