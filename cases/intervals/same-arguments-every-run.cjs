// Every run of an interval gets the very same argument objects.
// rule: timer-arguments
// features: interval
const interval = setInterval(
  (state, label) => {
    console.log(label, ++state.runs);
    if (state.runs === 2) clearInterval(interval);
  },
  1,
  { runs: 0 },
  'run',
);
