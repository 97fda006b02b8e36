// An interval that outlasts its period runs again before the second turn of a chain of immediates.
// rule: due-timer-before-next-immediate
// features: interval immediate date

let runs = 0;
const interval = setInterval(() => {
  console.log('interval');
  if (++runs === 2) return clearInterval(interval);
  setImmediate(() => {
    console.log('first turn');
    setImmediate(() => console.log('second turn'));
  });
  const end = Date.now() + 5;
  while (Date.now() < end);
}, 1);
