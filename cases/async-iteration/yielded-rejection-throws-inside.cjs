// A yielded promise that rejects throws at the yield, and the consumer sees only the recovery.
// rule: async-generator-yield-awaits
// features: promise async-iteration
async function* source() {
  try {
    yield Promise.reject('bad');
  } catch (reason) {
    console.log('generator caught', reason);
    yield 'recovered';
  }
}
source().next().then(({ value }) => console.log(value));
console.log('requested');
