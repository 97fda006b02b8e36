// An interval that swaps itself for a new one of the same period leaves only the new one running.
// rule: timer-clear
// features: interval
let runs = 0;
let current = setInterval(() => {
  console.log('old');
  clearInterval(current);
  current = setInterval(() => {
    console.log('new', ++runs);
    if (runs === 2) clearInterval(current);
  }, 2);
}, 2);
