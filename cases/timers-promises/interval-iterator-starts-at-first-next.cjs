// The iterator's interval starts at next(), behind an equal timeout set after the iterator was
// made.
// rule: timers-promises-interval
// features: promise timeout interval timers-promises
const { setInterval: every } = require('node:timers/promises');

const periods = every(5, 'period');
setTimeout(() => console.log('set before next'), 5);
periods.next().then(({ value }) => {
  console.log(value);
  periods.return();
});
setTimeout(() => console.log('set after next'), 5);
