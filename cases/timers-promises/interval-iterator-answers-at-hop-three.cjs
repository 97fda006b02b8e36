// A waiting next() of the setInterval iterator settles in the third microtask after its period.
// rule: timers-promises-interval
// features: promise interval timers-promises
const { setInterval: every } = require('node:timers/promises');

const value = {
  // Yielding the value reads this property, in the first microtask after the timer.
  get then() {
    countHops();
    return undefined;
  },
};
async function countHops() {
  for (let hop = 2; hop <= 4; hop++) {
    await null;
    console.log('hop', hop);
  }
}
const periods = every(1, value);
periods.next().then(() => {
  console.log('period');
  periods.return();
});
