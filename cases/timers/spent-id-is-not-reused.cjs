// Clearing the number of a timer that has run does not hit a newer timer.
// rule: timer-clear-ignores-others
// features: timeout immediate timer-object
const spent = Number(
  setTimeout(() => {
    setImmediate(() => {
      const fresh = Number(setTimeout(() => console.log('newer timer'), 1));
      clearTimeout(spent);
      console.log('same id:', fresh === spent);
    });
  }, 1),
);
