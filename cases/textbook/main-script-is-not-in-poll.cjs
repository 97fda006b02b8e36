// Code that puts the immediate first in an I/O callback puts the timeout first in a CommonJS main.
// rule: due-timer-before-next-immediate
// features: timeout immediate date fs
const fs = require('node:fs');

function race(place, done) {
  setImmediate(() => {
    console.log(place, 'immediate');
    done();
  });
  setTimeout(() => console.log(place, 'timeout'), 1);
  const end = Date.now() + 5;
  while (Date.now() < end);
}
race('main', () => fs.access(__filename, () => race('poll', () => {})));
