// The exception of an ES module main reaches the handler after a number of microtasks that depends
// on the version.
// rule: esm-throw-is-rejection
// features: promise process-events esm
process.on('uncaughtException', () => console.log('handler'));
async function countHops() {
  for (let hop = 1; hop <= 9; hop++) {
    await null;
    console.log('hop', hop);
  }
}
countHops();
throw new Error('from main');
